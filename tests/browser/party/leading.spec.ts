import { crowdedMap } from '../support/crowded-map.ts';
import { patiently } from '../support/cursors.ts';
import { laneRun } from '../support/maps.ts';
import { test, whileFramesRun } from '../support/party.ts';
import { expect } from '../support/test.ts';

test('the leader removes, unlocks and hands over, and is replaced on leaving', async ({ host, friend }) => {
  const [ada, bob, cy, di] = await Promise.all(['Ada', 'Bob', 'Cy', 'Di'].map((name) => friend(name)));
  for (const each of [ada, bob, cy]) await each.follow(host.partyLink);
  await expect(bob.park.control('Start the round')).toBeHidden();
  await bob.press('👏');
  await expect(ada.page.getByRole('log', { name: 'Emotes sent' })).toHaveText('Bob 👏');

  await ada.press('Options for Cy', 'Remove');
  await expect(cy.park.dialog('You were removed')).toBeVisible();
  await di.page.goto(host.partyLink);
  await di.giveNickname();
  await expect(di.park.dialog('This party is locked')).toBeVisible();
  await ada.press('Unlock');
  await expect(ada.park.control('Lock')).toBeVisible();
  await di.press('Try again');
  await cy.page.reload();
  await expect(cy.park.dialog('You were removed')).toBeVisible();
  await expect(ada.members).toHaveText([/^Ada/, /^Bob/, /^Di/]);

  await ada.press('Options for Di', 'Make leader');
  await expect(di.park.control('Start the round')).toBeVisible();
  await expect(ada.park.control('Start the round')).toBeHidden();
  await di.press('Leave');
  await expect(ada.park.control('Start the round')).toBeVisible();
  await expect(bob.members).toHaveText([/^Ada/, /^Bob/]);
});

test('the leader’s draft is played, and a late joiner watches it and plays the next', async ({ host, friend }) => {
  const [ada, bob] = [await friend('Ada'), await friend('Bob')];
  await ada.builder.openEmptyLot();
  await ada.builder.enter('Level name', 'My lane');
  await ada.builder.drag([5, -5], [0, 3], [-5, 12]);
  await ada.follow(host.partyLink);
  await ada.park.open('park/builder');
  await ada.press('Test drive', "Let's park", 'Pause', 'Invite', 'Start the round');
  await ada.expectPlaying();

  await bob.page.goto(host.partyLink);
  await bob.giveNickname();
  await expect(bob.status).toContainText('You are watching', patiently);
  await whileFramesRun([ada, bob], () => bob.nameTags.allTextContents()).toEqual(['Ada']);
  await ada.park.follow(laneRun(1));
  await bob.expectTotals([
    ['Ada', 10],
    ['Bob', 0],
  ]);
  await expect(bob.page.getByText('Last round')).toContainText('My lane');

  await ada.startRound('Park showdown');
  await bob.expectPlaying();
  await expect(bob.standings).toHaveText([/^Ada/, /^Bob/]);
});

test('the fullest map that there can be is small enough to bring', async ({ host, friend }) => {
  const ada = await friend('Ada');
  const map = JSON.stringify((await crowdedMap()).map, null, 8);
  expect(map.length).toBeGreaterThan(400_000);
  await ada.page.goto('./');
  const draft = JSON.stringify({ version: 1, data: { name: 'Crowded', savedAt: 1, map } });
  await ada.page.evaluate((text) => localStorage.setItem('tinkeryard.park.draft.crowded', text), draft);
  await ada.follow(host.partyLink);
  await ada.startRound('Park showdown', 'Crowded');
  await ada.expectPlaying();
});

test('a run that does not count says why, and can be driven again', async ({ host, friend }) => {
  const ada = await friend('Ada');
  let damages = true;
  await ada.page.routeWebSocket(/party\/socket/, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((bytes: Buffer) => {
      const [channel, kind] = bytes;
      if (damages && channel === 1 && kind === 2) bytes[bytes.length - 1] ^= 1;
      server.send(bytes);
    });
  });
  await ada.follow(host.partyLink);
  await ada.startRound('Park showdown');
  await ada.expectPlaying();
  await ada.park.follow(laneRun(3));
  await expect(ada.status).toContainText('Not counted');
  damages = false;
  await Promise.all([ada.page.waitForEvent('load'), ada.press('Start again')]);
  await ada.expectPlaying();
  await ada.park.follow(laneRun(3));
  await ada.expectTotals([['Ada', 10]]);
});

for (const game of ['Park showdown', 'Rod lap']) {
  test(`someone who is watching ${game}, or has finished, chooses whom to follow`, async ({ host, friend }) => {
    const [ada, bob, cy] = [await friend('Ada'), await friend('Bob'), await friend('Cy')];
    for (const each of [ada, bob]) await each.follow(host.partyLink);
    await ada.startRound(game);
    await Promise.all([ada.expectPlaying(), bob.expectPlaying()]);
    await cy.page.goto(host.partyLink);
    await cy.giveNickname();
    await cy.expectPlaying();
    const watched = () => whileFramesRun([ada, bob, cy], () => cy.page.locator('[data-watched]').allTextContents());
    await watched().toEqual(['Ada']);
    await cy.press('Watch someone else');
    await watched().toEqual(['Bob']);

    await (game === 'Rod lap' ? ada.rod.driveLap() : ada.park.follow(laneRun(3)));
    await ada.press('Watch someone else');
    await whileFramesRun([ada, bob], () => ada.page.locator('[data-watched]').allTextContents()).toEqual(['Bob']);
  });
}

test('a player laps in their own rod, which the party leaves as it was', async ({ host, friend }) => {
  const ada = await friend('Ada');
  await ada.rod.open('rod?quality=low');
  await ada.rod.finishByPointer('mouse');
  await ada.follow(host.partyLink);
  const saves = () =>
    ada.page.evaluate(() => Object.entries(localStorage).filter(([key]) => !key.includes('.browser.')));
  const before = await saves();
  await ada.startRound('Rod lap');
  await ada.expectPlaying();
  await ada.rod.frames(200);
  await expect(ada.page.locator('.hint')).toHaveText('Follow the arrow with W A S D.');
  await ada.rod.driveLap();
  await ada.expectTotals([['Ada', 10]]);
  expect(await saves()).toEqual(before);
  await ada.press('Leave', 'Stay');
  await ada.expectTotals([['Ada', 10]]);
  await ada.press('Clear the scores', 'Clear');
  await expect(ada.members).not.toContainText('points');
});
