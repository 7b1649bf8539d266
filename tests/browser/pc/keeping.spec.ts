// The PC's round and bests through reloads, other tabs, links and slips of the hand.
import { runFrames } from '../../../tools/automation.ts';
import { expectToPassAxe } from '../support/axe.ts';
import { Build, test } from '../support/pc.ts';
import { expect } from '../support/test.ts';

// The test's own clock gives the frames, and this is the date that time away is measured by.
const noon = Date.UTC(2030, 0, 1, 12);

test.beforeEach(async ({ context, build }) => {
  await context.clock.setFixedTime(noon);
  await build.takeWebGl2Away();
});

test('a Brief outlives a reload, Back, a slip and a friend’s link', async ({ page, context, build }) => {
  const expectBrief = async (clock: string) => {
    const chosen = page.locator('#menu .choice [aria-pressed=true]');
    await expect(chosen).toHaveText(['Brief', 'Hard', 'Living room']);
    await expect(build.instruction).toHaveText('2. Put the motherboard on the bench');
    await expect(build.mistakes).toHaveText('1 mistake');
    await expect(build.clock).toHaveText(clock);
    await expect(page).toHaveURL(/build\?b=c0m0u0k1r1g0p1n1s0f1&flip=rear$/);
  };
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await build.open('pc/build');
  await build.press(/^Menu/, 'Brief', 'Hard', 'Living room');
  await build.press(/^Spec sheet/, /^Graphics card Glim/, /^Glimmerwick 8/, /^Case fans/, /^Rear blows/);
  await build.doNextStep();
  await build.press('CPU', 'Place', /^Hint/, /^Menu/, 'Share build');
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await runFrames(page, 20, { hertz: 1 });
  await expect(build.clock).toHaveText('0:35');
  await build.reload();
  await expectBrief('0:35');

  await build.press(/^Menu/);
  await page.getByRole('link', { name: 'Explore the parts' }).click();
  await expect(page).toHaveURL(/pc$/);
  await context.clock.setFixedTime(noon + 7000);
  await page.goBack();
  await page.locator('html.live').waitFor();
  await page.keyboard.press('Escape');
  await expectBrief('0:42');

  for (const slips of [['Reset'], ['Easy'], ['Streaming'], ['Speedrun', 'Free']]) {
    await build.within('Menu', ...slips);
    await expect(build.mistakes).toHaveText('0 mistakes');
    if (slips.length > 1) await build.reload();
    await build.within('Menu', 'Back to Brief, Hard, Living room');
    await expectBrief('0:42');
  }

  await build.open('pc/build?b=g3&flip=front.');
  await expect(build.message).toContainText('Your Brief round is kept');
  await expect(build.row('Case fans')).toContainText('The front fan blows out');
  await expectToPassAxe(page, 'A link over a saved round');
  await page.getByRole('link', { name: 'Go back to your own round' }).click();
  await expectBrief('0:42');
  await build.open('pc/build?b=g3');
  await build.press(/^Next step/, 'Place', /^Menu/, 'Back to Brief, Hard, Living room');
  await expectBrief('0:42');
  expect(link).toBe(page.url());
});

test('a stall costs no time, but a hidden page counts as a break', async ({ page, build }) => {
  await build.open('pc/build');
  await build.press(/^Next step/);
  await runFrames(page, 1, { hertz: 1 / 30 });
  await runFrames(page, 1, { hertz: 1 });
  await expect(build.clock).toHaveText('0:01');
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await runFrames(page, 1, { hertz: 1 / 30 });
  await expect(build.clock).toHaveText('0:31');
});

test('two tabs play one round, whose faults a reload keeps', async ({ page, context, build }) => {
  const other = new Build(await context.newPage());
  await other.takeWebGl2Away();
  await build.open('pc/build');
  await build.press(/^Menu/, 'Won’t boot', 'Expert');
  const clues = await build.clues.innerText();
  await other.open('pc/build');
  await other.press('CPU', /^Reseat/, /^Hint/);
  await expect(build.mistakes).toHaveText('1 mistake');
  await expect(build.clock).toHaveText('0:10');
  await other.page.close();
  await build.reload();
  expect(await build.clues.innerText()).toBe(clues);
  await expect(build.mistakes).toHaveText('1 mistake');

  await page.evaluate(() => localStorage.setItem('tinkeryard.pc.round', '{"version":1,"data":"AQID"}'));
  await build.reload();
  await expect(build.message).toHaveText('Your saved round could not be opened. It is damaged.');
  await build.doNextStep();
  await build.reload();
  await expect(build.instruction).toHaveText('2. Put the motherboard on the bench');
});

test('Video editing is judged as built, and its best is its own', async ({ page, build }) => {
  const setup = build.drawer('Menu');
  await page.addInitScript(() => {
    localStorage.setItem('tinkeryard.pc.best.brief.normal', '{"version":1,"data":{"stars":3,"seconds":0}}');
  });
  await build.open('pc/build');
  await build.press(/^Menu/, 'Brief', 'Video editing');
  await expect(setup).toContainText('Best with no client recorded: 3 of 3 stars in 0:00');
  await build.press(/^Spec sheet/, /^CPU Ponder/, /^Ponder 12/, /^SATA drive Deep/, /^Deepstow 2/);
  const firstHalf = ['Power supply', 'Motherboard', 'CPU', 'Memory 2', 'Memory 4', 'NVMe drive', 'Motherboard'];
  const secondHalf = ['CPU cooler', 'Front fan', 'Rear fan', 'Graphics card', 'SATA drive'];
  const progress = build.choices.locator('[aria-keyshortcuts=P]');
  for (const part of [...firstHalf, ...secondHalf, 'Glass panel', 'Steel panel', 'Front panel']) {
    await build.part(part).click();
    if (part === 'Rear fan') await page.keyboard.press('KeyR');
    while (await progress.isVisible()) await page.keyboard.press('KeyP');
  }
  await build.press('Power on');
  await expect(build.message).toContainText('At least 64 GB of memory (now 32)');
  await expect(build.row('Memory')).toContainText(/\$95.*it has 32 GB/);
  await expect(page).toHaveURL(/&empty=13$/);

  await build.press('Fit the rest');
  await build.assembleByKeys();
  await build.key('Power on');
  await build.expectResult(2, '0:10New best');
  await expect(build.bootLines).toContainText(['65536 MB']);
  await build.press(/^Menu/);
  await expect(setup).toContainText('Best: 2 of 3 stars in 0:10');
  await build.press('Streaming');
  await expect(setup).not.toContainText('Best: ');
  await expect(page.getByRole('region', { name: 'Your bests' }).getByRole('listitem')).toHaveText([
    /^Brief, Normal, Video editing +0:10$/,
    /^Brief, Normal, client not recorded +0:00$/,
  ]);
  await expectToPassAxe(page, 'Bests');
});
