import { readFileSync } from 'node:fs';

import { expectToPassAxe } from './support/axe.ts';
import { fixture } from './support/files.ts';
import { layoutFaults } from './support/layout.ts';
import { laneWith } from './support/maps.ts';
import { type Rc, test } from './support/rc.ts';
import { expect } from './support/test.ts';

const packed = readFileSync(fixture('link-version-1.txt'), 'utf8').trim();
const draft = readFileSync(fixture('draft-version-1.txt'), 'utf8');

async function expectToDriveIn(rc: Rc, town: string) {
  await expect(rc.menu).toContainText(town);
  await rc.choose('Free Driving');
  expect((await rc.hold(['KeyW'], 0.5)).cars[0].speed).toBeGreaterThan(1);
  await rc.press('Menu', 'Return to menu', 'Another map');
}

test('a level, a draft and a file can each be a toy town, and a bad file says why not', async ({ page, park, rc }) => {
  await page.addInitScript((draft) => localStorage.setItem('tinkeryard.park.draft.old', draft), draft);
  await page.setViewportSize({ width: 320, height: 560 });
  await rc.open('rc/towns');
  await park.chooseMap(laneWith({ timeLimit: 0 }));
  await expect(page.getByRole('alert')).toContainText(/map\.json cannot be opened.*timeLimit/);
  await expectToPassAxe(page, 'Toy towns');
  expect(await page.evaluate(layoutFaults)).toEqual([]);

  await park.chooseMap(laneWith({ name: 'From a file' }));
  await expectToDriveIn(rc, 'From a file');
  await rc.press('Corner café');
  await expectToDriveIn(rc, 'Corner café');
  await rc.press('Second thoughts');
  await expect(rc.menu.locator('[data-mode]')).toHaveText([/^Free Driving/, /^Local Multiplayer/]);
  await rc.choose('Free Driving');
  for (const index of [0, 1]) await rc.plugIn(index);
  expect(await rc.seats()).toEqual({ P1: 0, P2: 1 });
  expect(Math.min(...(await rc.coloursDrawn()))).toBeGreaterThan(30);
});

test('a Park link opens as a toy town from the address or pasted, unless it is damaged', async ({ page, rc }) => {
  await page.goto(`rc/towns#${packed}`);
  await expectToDriveIn(rc, 'Skittles');
  const paste = async (link: string) => {
    await page.getByLabel('A Park link').fill(link);
    await page.keyboard.press('Enter');
  };
  await paste('park/free');
  await expect(page.getByRole('alert')).toContainText('holds no map');
  await paste(`park/free#${packed.slice(0, 200)}`);
  await expect(page.getByRole('alert')).toContainText('The link cannot be opened');
  await paste(`park/free#${packed}`);
  await expectToDriveIn(rc, 'Skittles');
});
