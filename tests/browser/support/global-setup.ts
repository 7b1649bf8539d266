// Serves two sites for the whole run: the real one, and one whose campaign never changes.
import { startServer } from '../../../tools/automation.ts';
import { buildSite, fixture, fixtureSite } from './files.ts';

export default async function setUp() {
  const { status, stderr } = buildSite(fixture('campaign/levels'), fixtureSite);
  if (status !== 0) throw new Error(stderr);
  const [real, fixed] = await Promise.all([startServer(), startServer('--site', fixtureSite)]);
  // A server that is already running may stand in for the real site. Paths are relative, so it needs its last slash.
  process.env.REAL_SITE_URL = process.env.TINKERYARD_TEST_URL?.replace(/\/?$/, '/') ?? real.url;
  process.env.FIXTURE_SITE_URL = fixed.url;
  return () => {
    real.stop();
    fixed.stop();
  };
}
