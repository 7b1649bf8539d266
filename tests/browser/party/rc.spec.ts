import { patiently } from '../support/cursors.ts';
import { Fingers } from '../support/fingers.ts';
import { type Friend, test } from '../support/party.ts';
import { Phone } from '../support/phones.ts';
import { scanQrCode } from '../support/qr-code.ts';
import { Racer } from '../support/rc-party.ts';
import { gap, type State } from '../support/rc.ts';
import { expect, phone } from '../support/test.ts';

test.use({ viewport: { width: 720, height: 660 } });
// These are played in real time.
test.setTimeout(360_000);

async function joined(friend: Friend, link: string) {
  const racer = await Racer.of(friend);
  await friend.follow(link);
  return racer;
}

test('two browsers race and collide, one of them split in two, and a player drops and returns', async ({
  host,
  friend,
  expectedErrors,
}) => {
  expectedErrors.push(/WebSocket connection/);
  const ada = await joined(await friend('Ada'), host.partyLink);
  const bo = await joined(await friend('Bo'), host.partyLink);
  await ada.friend.startRound('RC derby', '1. Checkpoint Race');
  for (const each of [ada, bo]) await each.expectCars(2);

  await test.step('a second pad splits Bo’s screen, and gets a car that Ada sees', async () => {
    await bo.pickUp(0);
    await bo.pickUp(1);
    await expect(bo.view('Bo P2')).toBeVisible(patiently);
    expect((await bo.state()).panels.map(({ label, height }) => [label, height])).toEqual([
      ['Bo', 0.5],
      ['Bo P2', 0.5],
    ]);
    await ada.expectCars(3);
    await expect(ada.friend.standings.locator('.delay')).toHaveText([/\d+ ms/, /\d+ ms/, /\d+ ms/], patiently);
  });

  await test.step('Ada rams Bo’s car, which moves on both screens', async () => {
    const pad = await ada.pickUp(0);
    const [start, parked] = (await ada.state()).racers;
    await ada.page.keyboard.down('ArrowDown');
    await ada.expectSoon(({ racers }) => gap(racers[0], start)).toBeGreaterThan(1.5);
    await ada.page.keyboard.up('ArrowDown');
    await ada.driveTo({ 0: parked });
    for (const each of [ada, bo]) await each.expectSoon(({ racers }) => gap(racers[1], parked)).toBeGreaterThan(0.1);
    await expect.poll(() => pad.rumbles(), patiently).not.toEqual([]);
  });

  await test.step('all three pass the first star', async () => {
    await ada.driveTo({ 0: 'arrow' });
    await bo.driveTo({ 0: 'arrow', 1: 'arrow' });
    for (const each of [ada, bo])
      await each.expectSoon(({ cars }) => cars.every(({ checkpoints }) => checkpoints > 0), 120_000).toBe(true);
    await bo.driveTo({ 0: 'stop', 1: 'stop' });
  });

  await test.step('Bo goes, and Ada’s race goes on', async () => {
    const address = bo.page.url();
    await bo.page.goto('about:blank');
    await expect(ada.friend.standings.filter({ hasText: 'Bo P2' })).toContainText('away', patiently);
    const { steps } = await ada.state();
    await ada.expectSoon((state) => state.steps).toBeGreaterThan(steps + 120);
    await ada.driveTo({ 0: 'stop' });
    await bo.page.goto(address);
  });

  await test.step('both of Bo’s players have their cars back, and the two screens agree', async () => {
    await bo.expectCars(3);
    await bo.pickUp(0);
    await bo.pickUp(1);
    await bo.expectSoon(({ panels }) => panels.map(({ label }) => label)).toEqual(['Bo', 'Bo P2']);
    expect((await bo.state()).cars[0].checkpoints).toBeGreaterThan(0);
    await expect(async () => {
      const [hers, his] = [await ada.state(), await bo.state()];
      expect(Math.max(...hers.racers.map((place, racer) => gap(place, his.racers[racer])))).toBeLessThan(0.02);
      expect(await bo.names().allTextContents()).toEqual(await ada.names().allTextContents());
    }).toPass(patiently);
  });

  await test.step('the race outlives the server', async () => {
    await host.crash();
    await expect(ada.page.getByText('Reconnecting…')).toBeVisible(patiently);
    await host.restart();
    await expect(ada.page.getByText('Reconnecting…')).toBeHidden(patiently);
    const { racers, cars } = await ada.state();
    expect(cars[0].checkpoints).toBeGreaterThan(0);
    await ada.driveTo({ 0: 'arrow' });
    await bo.expectSoon((state) => gap(state.racers[0], racers[0])).toBeGreaterThan(2);
  });
});

test('football is played to its result, with a late watcher, and then again', async ({ host, friend }) => {
  const ada = await joined(await friend('Ada'), host.partyLink);
  const bo = await joined(await friend('Bo'), host.partyLink);
  await ada.friend.startRound('RC derby', '2. Football');
  for (const each of [ada, bo]) await each.expectCars(2);
  await expect(ada.view('Ada')).toContainText('Aim for blue');
  await expect(bo.view('Bo')).toContainText('Aim for orange');

  const cy = await Racer.of(await friend('Cy'));
  await cy.page.goto(host.partyLink);
  await cy.friend.giveNickname();
  await expect(cy.view('Ada')).toContainText('Watching Ada', patiently);
  await cy.press('Watch someone else');
  await expect(cy.view('Bo')).toContainText('Watching Bo');

  // Bo leaves the goal open.
  for (const each of [ada, bo]) await each.pickUp(0);
  await bo.driveTo({ 0: { x: 5.5, y: 0, z: 6 } });
  await ada.driveTo({ 0: 'goal' });
  await ada.expectSoon(({ screen }) => screen, 240_000).toBe('result');
  // The result stays for only so long.
  await expect(ada.control('Rematch')).toBeVisible();
  const resultOn = ({ page }: Racer) => page.getByRole('dialog').locator('h2, dd').allTextContents();
  const result = await resultOn(ada);
  expect(result[0]).toMatch(/wins!|A draw/);
  expect(result.slice(1)).not.toEqual(['0 goals', '0 goals']);
  for (const each of [bo, cy]) await expect.poll(() => resultOn(each)).toEqual(result);

  await ada.press('Rematch');
  for (const each of [ada, bo, cy]) await each.expectCars(3);
  await expect(cy.page.locator('.goals > span')).toHaveText(['Orange 0', 'Blue 0']);
  await ada.press('Party', 'End the round');
  await expect(cy.friend.members.locator('strong')).toHaveText([/^10 /, /^(8|10) /, /^0 /], patiently);
});

test('a friend who comes late to a toy town gets a car, and drives it by touch', async ({ host, friend }) => {
  const ada = await joined(await friend('Ada'), host.partyLink);
  await ada.friend.startRound('RC toy town');
  await ada.expectCars(1);
  const bo = await Racer.of(await friend('Bo', phone(360, 640)));
  await bo.page.goto(host.partyLink);
  await bo.friend.giveNickname();
  for (const each of [ada, bo]) await each.expectCars(2);
  const start = (await ada.state()).racers[1];

  await (await Fingers.on(bo.page)).touch('Go');
  await ada.expectSoon(({ racers }) => gap(racers[1], start)).toBeGreaterThan(0.3);

  await ada.press('Party', 'End the round');
  await ada.friend.expectLobby();
  await expect(ada.friend.members.first()).not.toContainText('Did not finish');
});

test('two on one keyboard each have a car, and have them again in the next round', async ({ host, friend }) => {
  const ada = await joined(await friend('Ada'), host.partyLink);
  await ada.friend.startRound('RC derby', '4. Roam the shop');
  await ada.expectCars(1);
  await ada.press('Menu', 'Two on the keyboard', 'Resume');
  await ada.expectCars(2);
  const { racers, panels } = await ada.state();
  const { racer } = panels.find(({ pad }) => pad === -1);
  await ada.page.keyboard.down('KeyW');
  await ada.expectSoon((state) => gap(state.racers[racer], racers[racer])).toBeGreaterThan(1);
  await ada.page.keyboard.up('KeyW');
  expect(gap((await ada.state()).racers[1 - racer], racers[1 - racer])).toBeLessThan(0.01);

  await ada.press('Party', 'End the round');
  await ada.friend.startRound('RC derby', '3. Prize Hunt');
  await ada
    .expectSoon(({ mode, panels }) => [mode, ...panels.map(({ label }) => label)])
    .toEqual(['hunt', 'Ada', 'Ada P2']);
});

test('a phone drives an online car, and is still its pad in the next round', async ({ host, friend }) => {
  const ada = await joined(await friend('🚗'.repeat(20)), host.partyLink);
  await ada.friend.startRound('RC derby', '4. Roam the shop');
  await ada.expectCars(1);
  await ada.press('Menu', 'Phones as pads');
  const { page } = await friend('A phone', phone(740, 360));
  await page.goto(await scanQrCode(ada.page));
  const pad = new Phone(page, await Fingers.on(page));
  await pad.expectLabel(ada.friend.name);
  await ada.press('Done', 'Resume', 'Party', 'End the round');

  await ada.friend.startRound('RC derby', '2. Football');
  await ada.friend.expectPlaying();
  await pad.expectLabel(ada.friend.name, '#ff8a1f');
  await pad.fingers.touch('Go');
  await ada.expectSoon(({ ball }) => gap(ball, { x: 0, z: 0 })).toBeGreaterThan(1);
});

test('a friend’s phone gets a car of its own, and a reload swaps nobody’s', async ({ host, friend }) => {
  const ada = await joined(await friend('Ada'), host.partyLink);
  await ada.friend.startRound('RC derby', '4. Roam the shop');
  await ada.expectCars(1);
  await ada.page.keyboard.press('ArrowUp');
  await ada.press('Menu', 'Phones as pads');
  const { page } = await friend('A phone', phone(740, 360));
  await page.goto(await scanQrCode(ada.page));
  const pad = new Phone(page, await Fingers.on(page));
  await pad.expectLabel('Ada P2');
  await ada.press('Done', 'Two on the keyboard', 'Resume');
  const seats = ({ panels }: State) => panels.map(({ label, pad }) => [label, pad]);
  const seating = [
    ['Ada', -1],
    ['Ada P2', 100],
    ['Ada P3', 99],
  ];
  await ada.expectSoon(seats).toEqual(seating);
  await ada.page.reload();
  await ada.expectSoon(seats).toEqual(seating);

  await page.close();
  await expect(ada.page.getByText('Waiting for the phone of Ada P2')).toBeVisible(patiently);
});
