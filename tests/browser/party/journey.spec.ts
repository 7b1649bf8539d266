import { outageErrors, patiently } from '../support/cursors.ts';
import { Fingers } from '../support/fingers.ts';
import { laneRun } from '../support/maps.ts';
import { test, whileFramesRun } from '../support/party.ts';
import { expect, phone } from '../support/test.ts';

test('three friends play a round of each game, through a reload and a crash, and their points add up', async ({
  host,
  friend,
  expectedErrors,
}) => {
  test.slow();
  expectedErrors.push(outageErrors);
  const [ada, bob, cy] = [await friend('Ada'), await friend('Bob'), await friend('Cy', phone(390, 844))];
  const all = [ada, bob, cy];
  const everyoneSees = (...totals: [string, number][]) => Promise.all(all.map((each) => each.expectTotals(totals)));
  const everyonePlays = () => Promise.all(all.map((each) => each.expectPlaying()));

  await test.step('they join by link, by code and by QR code', async () => {
    await ada.follow(host.partyLink);
    await bob.page.goto('./');
    await bob.press('Join');
    await bob.page.getByLabel('Party code').fill(await ada.page.locator('.party-code').textContent());
    await bob.giveNickname();
    await bob.expectLobby();
    const scanned = await ada.scanInvitation();
    expect(scanned).toBe(host.partyLink);
    await cy.follow(scanned);
    for (const each of all) await expect(each.members).toHaveText([/^Ada/, /^Bob/, /^Cy/]);
  });

  await test.step('Park, with a reload and a crash', async () => {
    await ada.startRound('Park showdown');
    await everyonePlays();
    await whileFramesRun(all, () => ada.nameTags.allTextContents()).toEqual(['Bob', 'Cy']);
    await cy.page.touchscreen.tap(150, 400);
    await (await Fingers.on(cy.page)).follow(laneRun(3));
    const { score } = await cy.park.state();
    await expect(ada.standings.first()).toHaveText(`Cy Scored ${score}`, patiently);

    await bob.page.reload();
    await bob.expectPlaying();
    await host.crash();
    await expect(ada.page.getByText('Reconnecting…')).toBeVisible();
    // Her car does not wait for the server, which is sent her run when it is back.
    await ada.park.follow(laneRun(2));
    await ada.park.expectPhase('parked');
    await host.restart();
    await expect(bob.standings).toHaveText([/^Cy Scored/, /^Ada Scored/, /^Bob/], patiently);
    await bob.park.follow(laneRun(1));
    await everyoneSees(['Cy', 10], ['Ada', 8], ['Bob', 6]);
  });

  await test.step('Rod, which the leader ends before the last has finished', async () => {
    await ada.startRound('Rod lap');
    await everyonePlays();
    await bob.rod.driveLap();
    await ada.rod.frames(600);
    await ada.rod.driveLap();
    await expect(ada.standings).toHaveText([/^Bob \d+\.\d\d s/, /^Ada \d+\.\d\d s/, /^Cy/], patiently);
    await ada.press('Party', 'End the round');
    await everyoneSees(['Ada', 16], ['Bob', 16], ['Cy', 10]);
    await expect(cy.members.last()).toContainText('Did not finish');
  });

  await test.step('Cursors', async () => {
    await ada.startRound('Cursors');
    await everyonePlays();
    for (const each of all) await each.pullTowardsThePad();
    await whileFramesRun(all, () => ada.status.textContent()).toMatch(/^Solved/);
    for (const { page } of all) await page.mouse.up();
    await everyoneSees(['Ada', 21], ['Bob', 21], ['Cy', 15]);
  });

  await test.step('one PC between them', async () => {
    await ada.startRound('PC together');
    await everyonePlays();
    await cy.build.part('Power supply').tap();
    await expect(ada.build.part('Power supply')).toContainText('Cy');
    await expect(ada.page.getByRole('list', { name: 'In other hands' })).toHaveText('Cy: Power supply');
    await cy.page.keyboard.press('Escape');
    await bob.build.doNextStep();
    await expect(ada.build.instruction).toHaveText(/^2/);
    await expect(ada.build.message).toContainText('Bob');
    await ada.build.assembleByKeys();
    await cy.build.press(/^Power on/);
    await everyoneSees(['Ada', 26], ['Bob', 26], ['Cy', 20]);
  });

  await test.step('a PC each', async () => {
    await ada.startRound('PC race');
    await everyonePlays();
    await bob.build.assembleByKeys();
    await bob.build.press(/^Power on/);
    await expect(ada.standings.first()).toHaveText(/^Bob .*stars/);
    await expect(ada.build.instruction).toHaveText(/^1/);
    await ada.press('Party', 'End the round');
    await everyoneSees(['Bob', 36], ['Ada', 26], ['Cy', 20]);
    await expect(cy.page.getByRole('list', { name: 'Podium' }).getByRole('listitem')).toHaveText([
      'Bob1',
      'Ada2',
      'Cy3',
    ]);
  });
});
