// Serves two sites for the whole run: the real one, and one whose campaign never changes.
import { startServer } from '../../../tools/automation.ts';
import { buildSite, fixture, fixtureSite } from './files.ts';

export default async function setUp() {
  const { status, stderr } = buildSite(fixture('campaign/levels'), fixtureSite);
  if (status !== 0) throw new Error(stderr);
  const [real, fixed] = await Promise.all([startServer(), startServer('--site', fixtureSite)]);
  process.env.REAL_SITE_URL = real.url;
  process.env.FIXTURE_SITE_URL = fixed.url;
  return () => {
    real.stop();
    fixed.stop();
  };
}
