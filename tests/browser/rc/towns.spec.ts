import { readFileSync } from 'node:fs';

import { installClock } from '../../../tools/automation.ts';
import { expectToPassAxe } from '../support/axe.ts';
import { fixture, fromRoot } from '../support/files.ts';
import { layoutFaults } from '../support/layout.ts';
import { laneWith } from '../support/maps.ts';
import { type Rc, test } from '../support/rc.ts';
import { expect } from '../support/test.ts';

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
  await expect(rc.menu.locator('[data-mode]')).toHaveText([/^Free Driving/, /^Local Multiplayer/, /^Invite/]);
  await rc.choose('Free Driving');
  await expect(page.getByRole('img', { name: 'To the parking bay' })).toBeVisible();
  for (const index of [0, 1]) await rc.plugIn(index);
  expect(await rc.seats()).toEqual({ P1: 0, P2: 1 });
  expect(Math.min(...(await rc.coloursDrawn()))).toBeGreaterThan(30);
});

test('a large map plays, and outlasts a reload, before its short link is made', async ({ page, park, rc }) => {
  await page.route(/link_writer.*wasm/, () => undefined);
  await rc.open('rc/towns');
  await park.chooseMap(fromRoot('content/park/levels/courtyard.json'));
  await expect(rc.menu).toContainText('The courtyard');
  await page.reload();
  await expectToDriveIn(rc, 'The courtyard');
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
  await paste('park/play/second');
  await expect(rc.menu).toContainText('Second thoughts');
});

test('each town has an address, which reload, Back and a friend’s browser open', async ({
  browser,
  page,
  park,
  rc,
}) => {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.addInitScript((draft) => localStorage.setItem('tinkeryard.park.draft.old', draft), draft);
  const links = new Map<string, string>();
  const copyLinkOf = async (town: string) => {
    await expect(rc.menu).toContainText(town);
    await rc.press('Copy link');
    await expect(rc.menu).toContainText('Link copied');
    links.set(town, await page.evaluate(() => navigator.clipboard.readText()));
    expect(links.get(town)).toMatch(/^.{1,1999}[^_-]$/);
  };
  await page.goto(`rc/towns?quality=low#${packed}`);
  await copyLinkOf('Skittles');
  await rc.press('Another map', 'Second thoughts');
  await copyLinkOf('Second thoughts');
  await page.reload();
  await rc.press('Another map', 'Corner café');
  await copyLinkOf('Corner café');
  await rc.press('Another map');
  await park.chooseMap(laneWith({ name: 'From a file' }));
  await copyLinkOf('From a file');

  await page.goBack();
  await expect(page.getByRole('heading', { name: 'Toy towns' })).toBeVisible();
  await page.goBack();
  await expectToDriveIn(rc, 'Corner café');

  const friend = await browser.newPage({ viewport: { width: 320, height: 240 } });
  await installClock(friend.context());
  for (const [town, link] of links) {
    await friend.goto(`${link}).`);
    await expect(friend.getByRole('heading', { name: town })).toBeVisible();
  }
  await friend.goto(new URL('?level=nowhere', page.url()).href);
  await expect(friend.getByRole('alert')).toContainText('Park has no level “nowhere”');
  await friend.close();
});
