import { startServer } from '../../../tools/automation.ts';
import { fixtureSite } from '../support/files.ts';
import { expect, phone, test } from '../support/test.ts';

const at = (path: string) => (url: URL) => url.pathname === path;

test('Back and Forward move between screens, and nothing in an attempt adds an entry', async ({ page, park }) => {
  await park.open('park');
  await park.press(/Play campaign/, 'Start level', 'Start', 'Settings', 'Restart');
  await park.parkFor(3);
  await park.press('Replay');
  await park.drive('30 W');

  await page.goBack();
  await expect(page.getByRole('heading', { name: 'Levels' })).toBeVisible();
  await page.goBack();
  await expect(park.control(/Play campaign/)).toBeVisible();
  await page.goForward();
  await page.goForward();
  await expect(park.dialog('Briefing')).toContainText('First gear');
  expect((await park.state()).steps).toBe(0);
});

test('an address that cannot be played redirects without an entry of its own', async ({ page, park }) => {
  for (const [asked, given] of [
    ['park/play/fourth', '/park/campaign'],
    ['park/play/unheard-of', '/park/campaign'],
    ['park/play', '/park/campaign'],
    ['park/playground', '/park'],
    ['park/some/other/place', '/park'],
  ]) {
    await page.goto('./');
    await park.open(asked);
    await expect(page).toHaveURL(at(given));
    await page.goBack();
    await expect(page).toHaveURL(at('/'));
  }
});

test('a deep link works with a slash at its end', async ({ park }) => {
  await park.open('park/play/second/');
  await expect(park.dialog('Briefing')).toContainText('Second thoughts');
});

test.describe('after a one-tap launch', () => {
  test.use(phone(390, 844));

  test('refreshing or returning gives a fresh attempt at the briefing', async ({ page, park }) => {
    await park.open('park/campaign');
    await park.tile('Second thoughts').tap();
    await park.expectPhase('playing');
    await page.goBack();
    await page.goForward();
    await park.press('Start');
    await park.drive('30 W');
    await page.reload();
    await expect(park.dialog('Briefing')).toContainText('Second thoughts');
    expect((await park.state()).steps).toBe(0);
  });
});

test('everything works under a sub-path', async ({ page, park }) => {
  const server = await startServer('--site', fixtureSite, '--public-url', 'http://localhost/some/games');
  const paths: string[] = [];
  page.on('request', (request) => paths.push(new URL(request.url()).pathname));
  try {
    await park.open(`${server.url}some/games`);
    await park.press('Play Park', 'Start');
    await park.parkFor(3);
    await park.press('Next level');
    await expect(page).toHaveURL(at('/some/games/park/play/second'));
    await page.reload();
    await park.press('Level select', 'Back to the title screen', 'All games');
    await expect(page.getByText('1/5 cleared')).toBeVisible();
    await park.open(`${server.url}some/games/park/play/no/such/level`);
    await expect(page).toHaveURL(at('/some/games/park/campaign'));
    expect(paths.filter((path) => !path.startsWith('/some/games'))).toEqual([]);
  } finally {
    server.stop();
  }
});
