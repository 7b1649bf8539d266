import { readFileSync } from 'node:fs';

import { test } from '../support/community.ts';
import { fixture } from '../support/files.ts';
import { expect } from '../support/test.ts';

test('a run from another simulation is refused with advice to reload', async ({ host, join, expectedErrors }) => {
  expectedErrors.push(/status of 422/);
  const ada = await join('ada');
  await ada.account.signInUnseen(host);
  await ada.page.addInitScript(
    (data) => localStorage.setItem('tinkeryard.rc.run.clock', JSON.stringify({ version: 1, data })),
    readFileSync(fixture('rc/clock.replay')).toString('base64url'),
  );
  const error = "The replay needs version 1 of RC's simulation, and this release has version 2.";
  await ada.page.route('**/api/boards/runs?*', (route) => route.fulfill({ status: 422, json: { error } }));
  await ada.rc.open();
  await ada.rc.entry('Beat the Clock').click();
  await ada.press('Leaderboard', 'Send my best run');
  await expect(ada.dialog('Leaderboard')).toContainText(`${error} If the game has been updated, reload the page`);
});
