import { existsSync } from 'node:fs';

import { readKeyScript } from '../../../tools/key-script.ts';
import { checkReplay, fixture, fromRoot, readJson } from '../support/files.ts';
import { expect, test } from '../support/test.ts';

test.use({ site: 'real' });

test.describe('with every animation on', () => {
  test.use({ reducedMotion: 'no-preference' });

  test('a player goes from the hub to a parked car, saves the run and sees their progress', async ({ page, park }) => {
    await park.open('./');
    await park.press('Park', /Play campaign/);
    await park.tile('The courtyard').click();
    await park.press('Start level', 'Start');
    await park.steerWith('Buttons');
    await park.follow(readKeyScript('courtyard'));

    const { score, hash } = await park.state();
    const result = park.dialog('Parked!');
    await expect(result).toContainText(`${score} points`);
    await expect(result.getByRole('img', { name: '3 of 3 stars' })).toBeVisible();
    await expect(park.figure('Best')).toHaveText(String(score));
    await expect(park.figure('Time left')).toHaveText(/^\d\d\.\d s$/);

    const [download] = await Promise.all([page.waitForEvent('download'), park.press('Save run')]);
    expect(download.suggestedFilename()).toBe(`The courtyard-${score}.replay`);
    const outcome = checkReplay(fromRoot('content/park/levels/courtyard.json'), await download.path());
    expect(outcome).toMatchObject({ parked: true, score, hash });

    await park.press('Level select', 'Back to the title screen', 'All games');
    await expect(page.getByText(/^1\/\d+ cleared · 3\/\d+ stars$/)).toBeVisible();
  });
});

test('knocking cones over ends in the pinned state, at any frame rate', async ({ park }) => {
  const { parked, ...outcome } = readJson(fixture('runs/skittles.outcome.json'));
  await park.startMap(fixture('skittles.json'));
  await park.steerWith('Buttons');
  for (const hertz of [60, 30, 144, 240]) {
    await park.follow(readKeyScript('skittles'), { hertz });
    expect(await park.state(), `at ${hertz} Hz`).toMatchObject({ ...outcome, phase: parked && 'parked' });
    await park.press('Replay');
  }
});

for (const name of ['001-intro-1', '004-courtyard', '005-firstday-1']) {
  test(`Park Master's map ${name} opens unchanged and can be parked`, async ({ park }) => {
    const map = fromRoot(`../shared/data/park/maps/${name}.json`);
    test.skip(!existsSync(map), "Park Master's maps are not part of this repository.");
    await park.startMap(map);
    await park.steerWith('Buttons');
    await park.follow(readKeyScript(name));
    await expect(park.dialog('Parked!')).toBeVisible();
  });
}
