import { expectToPassAxe } from '../support/axe.ts';
import { Host } from '../support/cursors.ts';
import { fixtureSite } from '../support/files.ts';
import { layoutFaults } from '../support/layout.ts';
import { loseFocus } from '../support/mishaps.ts';
import { test } from '../support/phones.ts';
import { scanQrCode } from '../support/qr-code.ts';
import type { Rc } from '../support/rc.ts';
import { expect } from '../support/test.ts';

const [yellow, blue] = ['#ffc61a', '#2b8cff'];

/** Opens the dialog, and gives the link in its QR code. */
async function invite(rc: Rc) {
  await rc.press('Phones as pads');
  return scanQrCode(rc.page);
}

/** Frames run until each car is so, since a press takes the network's time. */
const expectCars = (rc: Rc, motions: ('forward' | 'still' | 'back')[]) =>
  expect
    .poll(
      async () =>
        (await rc.wait(0.3)).cars.map(({ speed }) => (speed > 0.5 ? 'forward' : speed < -0.5 ? 'back' : 'still')),
      {
        intervals: [50],
      },
    )
    .toEqual(motions);

test('two phones drive on a third screen, and keep their seats through reloads', async ({ page, rc, openPhone }) => {
  await rc.open();
  await rc.choose('Local Multiplayer');
  const link = await invite(rc);
  await expect(rc.dialog('Phones as pads')).toContainText('This link opens only on this computer');
  const ada = await openPhone(link);
  await ada.expectLabel('P1', yellow);
  const bob = await openPhone(link);
  await bob.expectLabel('P2', blue);
  await expect(rc.dialog('Phones as pads').getByRole('listitem')).toHaveText(['Phone 1 · P1', 'Phone 2 · P2']);
  await bob.tap('Go');
  await expect(rc.dialog('Phones as pads')).toBeHidden();
  await expectCars(rc, ['still', 'still']);

  // Two real pads that did the same would be taken for one.
  await Promise.all([ada.fingers.touch('Go'), bob.fingers.touch('Go')]);
  await expectCars(rc, ['forward', 'forward']);
  await bob.fingers.slide('Go', 'Brake');
  await ada.fingers.lift('Go');
  await expectCars(rc, ['still', 'back']);
  await bob.fingers.touch('Left');
  const { heading } = (await rc.state()).cars[1];
  await expect.poll(async () => Math.abs((await rc.wait(0.2)).cars[1].heading - heading)).toBeGreaterThan(0.3);
  await bob.fingers.cancelAll();

  const seats = await rc.seats();
  await ada.page.reload();
  await ada.expectLabel('P1', yellow);
  expect(await rc.seats()).toEqual(seats);

  await page.reload();
  await bob.expectLabel('Phone 2');
  await rc.choose('Local Multiplayer');
  await ada.expectLabel('P1', yellow);
  await bob.expectLabel('P2', blue);
  await ada.fingers.touch('Go');
  await expectCars(rc, ['forward', 'still']);
});

test('a phone with no camera types the code, works the menus, and feels a crash', async ({ rc, openPhone }) => {
  await rc.open();
  const link = await invite(rc);
  const ada = await openPhone(link.replace(/#.*/, ''));
  const field = ada.page.getByLabel('The screen’s code');
  await field.fill('123 456');
  await field.press('Enter');
  await expect(ada.page.getByRole('alert')).toContainText('twelve letters');
  await field.fill('bcdf ghjk lmnp');
  await field.press('Enter');
  await expect(ada.page.getByRole('alert')).toContainText('No screen has this code');
  await expect(field).toHaveValue('BCDFGHJKLMNP');
  await field.fill((await rc.page.locator('.pad-code').innerText()).toLowerCase());
  await field.press('Enter');
  await ada.expectLabel('Phone 1');

  await ada.tap('Brake');
  await expect(rc.dialog('Phones as pads')).toBeHidden();
  await rc.entry('Free Driving').focus();
  await ada.tap('Right', 'Right', 'Left', 'Left', 'Go');
  await expect(rc.dialog('Free Driving')).toBeVisible();
  await ada.tap('Go');
  await expect.poll(async () => (await rc.state()).screen).toBe('playing');
  await ada.expectLabel('P1', yellow);

  await ada.fingers.touch('Go');
  await expect
    .poll(() => rc.wait(1).then(async () => (await ada.requests()).vibrations.length), { intervals: [50] })
    .toBeGreaterThan(0);
  await ada.tap('Pause');
  await expect(rc.dialog('Paused')).toBeVisible();
  expect(await ada.page.evaluate(() => [visualViewport.scale, scrollY, String(getSelection())])).toEqual([1, 0, '']);
});

test('a phone that is locked lets go, and has its seat for longer than a pad would', async ({ rc, openPhone }) => {
  await rc.open();
  const ada = await openPhone(await invite(rc));
  await ada.expectLabel('Phone 1');
  await rc.press('Done');
  await rc.choose('Local Multiplayer');
  await ada.fingers.touch('Go');
  await expectCars(rc, ['forward']);
  await loseFocus(ada.page);
  await expectCars(rc, ['still']);
  await ada.fingers.lift('Go');

  await ada.fingers.touch('Brake');
  await expectCars(rc, ['back']);
  await ada.setLocked(true);
  await expect(rc.dialog('Paused')).toBeVisible();
  await rc.press('Resume');
  await rc.wait(20);
  await ada.setLocked(false);
  await ada.expectLabel('P1', yellow);
  await expectCars(rc, ['still']);
  await ada.fingers.lift('Brake');
  await ada.fingers.touch('Go');
  await expectCars(rc, ['forward']);
  expect((await ada.requests()).wakeLocks).toBe(2);

  // It can say nothing of its buttons now.
  await (
    await ada.page.context().newCDPSession(ada.page)
  ).send('Emulation.setScriptExecutionDisabled', { value: true });
  await expect(rc.dialog('Paused')).toBeVisible();
  await rc.press('Resume');
  await expectCars(rc, ['still']);
});

test('a phone that is away for two minutes drops out, and joins anew', async ({ page, rc, openPhone }) => {
  await page.clock.install();
  await rc.open();
  await rc.choose('Local Multiplayer');
  const link = await invite(rc);
  const ada = await openPhone(link);
  await ada.expectLabel('P1', yellow);
  await rc.press('Done');
  await ada.page.goto('about:blank');
  const seatsAfter = async (time: string) => {
    await page.clock.fastForward(time);
    await rc.frames(1);
    return rc.seats();
  };
  expect(await seatsAfter('01:30')).toEqual({ P1: 100 });
  expect(await seatsAfter('00:31')).toEqual({ P1: undefined });
  await rc.press('Resume');
  await rc.wait(16);
  expect(await rc.seats()).toEqual({});

  await ada.page.goto(link);
  await ada.expectLabel('P1', yellow);
});

test('phones work under a sub-path, outlast a crash of the server, and can be dropped', async ({
  page,
  rc,
  openPhone,
  expectedErrors,
}) => {
  expectedErrors.push(/WebSocket/);
  const host = await Host.start('games/', '--site', fixtureSite);
  await rc.open(`${host.url}rc`);
  const link = await invite(rc);
  expect(link).toMatch(/^http:\/\/localhost\/games\/pad#[A-Z]{12}$/);
  const ada = await openPhone(link.replace('http://localhost/games/', host.url));
  await ada.expectLabel('Phone 1');
  await host.crash();
  await expect(ada.page.getByRole('status')).toContainText('Connecting');
  await host.restart();
  await ada.expectLabel('Phone 1');

  await rc.press('Drop all phones');
  await expect(ada.page.getByRole('status')).toContainText('Waiting for the screen');
  await expect(page.getByText('No phone yet')).toBeVisible();
  expect(await scanQrCode(page)).not.toBe(link);
  host.stop();
});

test('a pad fills the phone either way up, and a fifth is told why it cannot join', async ({ rc, openPhone }) => {
  await rc.open();
  await rc.choose('Local Multiplayer');
  const link = await invite(rc);
  for (const label of ['P1', 'P2', 'P3', 'P4']) {
    const pad = await openPhone(link);
    await pad.expectLabel(label);
    if (label > 'P2') await pad.page.setViewportSize({ width: 320, height: 568 });
    expect(await pad.page.evaluate(layoutFaults)).toEqual([]);
    await expectToPassAxe(pad.page, label);
  }
  await expect((await openPhone(link)).page.getByRole('alert')).toContainText('four phones');
});

test('two share one keyboard, and are told who has which keys', async ({ page, rc }) => {
  await rc.open();
  await rc.choose('Local Multiplayer');
  await rc.press('Two on the keyboard');
  const legend = page.getByRole('table', { name: 'Who has which keys' }).locator('tbody tr');
  await expect(legend).toHaveText(['P1WASDSpaceR', 'P2↑←↓→Right ShiftEnter']);
  const signs = async (...keys: string[]) => {
    const { cars } = await rc.hold(keys, 0.5);
    await rc.press('Menu', 'Restart');
    return cars.map(({ speed }) => Math.sign(Math.trunc(2 * speed)) || 0);
  };
  expect(await signs('KeyW')).toEqual([1, 0]);
  expect(await signs('ArrowUp')).toEqual([0, 1]);
  expect(await signs('KeyS', 'ArrowUp')).toEqual([-1, 1]);
  const [free, braked] = (await rc.hold(['KeyW', 'ArrowUp', 'ShiftRight'], 1)).cars;
  expect(braked.speed).toBeLessThan(free.speed - 0.2);

  await page.keyboard.press('Escape');
  await expect(rc.dialog('Paused').locator(legend)).toHaveCount(2);
  await rc.press('One on the keyboard', 'Restart');
  expect(await signs('ArrowUp')).toEqual([1]);
  expect(await signs('KeyW')).toEqual([1]);
});
