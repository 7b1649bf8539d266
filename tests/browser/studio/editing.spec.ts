import { expectToPassAxe } from '../support/axe.ts';
import { editorLayoutFaults } from '../support/editor-layout.ts';
import { Fingers } from '../support/fingers.ts';
import { glb, stack } from '../support/models.ts';
import { pot, test, written } from '../support/studio.ts';
import { expect, phone } from '../support/test.ts';

test('an author edits a dropped model in every way, and undo and a reload lose nothing', async ({ page, studio }) => {
  await studio.open();
  await studio.start(written('cooking_pot.glb', glb(pot())));
  await expect(studio.field('Exhibit name')).toHaveValue('Cooking pot');
  const first = await studio.sidecar();

  await studio.drag(await studio.pixelOf('Lid'), 2, -30);
  await expect(studio.button('Lid')).toHaveAttribute('aria-pressed', 'true');
  expect((await studio.sidecar()).parts.lid.explode).toEqual([0, expect.any(Number), 0]);
  expect((await studio.sidecar()).parts.lid.explode[1]).toBeGreaterThan(first.parts.lid.explode[1]);
  await page.keyboard.press('Control+z');
  expect(await studio.sidecar()).toEqual(first);
  await page.keyboard.press('ArrowRight');
  await expect(studio.field('Across')).toHaveValue('5');
  await page.keyboard.press('r');
  await page.keyboard.type('Cover');
  await page.keyboard.press('Tab');
  await page.keyboard.type('It keeps\nguests warm. غطاء');
  await studio.field('Forward').fill('25');
  await studio.press('Look at it', 'Use this view');
  await studio.field('Stage').selectOption('A new stage');
  await expectToPassAxe(page, 'A part’s details');
  expect(await page.evaluate(editorLayoutFaults)).toEqual([]);

  await studio.press('Left');
  await studio.button('Right').click({ modifiers: ['Shift'] });
  await studio.press('Merge');
  expect((await studio.sidecar()).parts.left.nodes).toEqual(['left', 'right']);
  await studio.press('Separate', 'New group');
  await studio.field('Group name').fill('Handles');
  await page.getByLabel('X-ray sees through it').check();
  await expect(studio.button('X-ray')).toHaveAttribute('aria-pressed', 'true');
  await studio.press('Hide Base');

  await studio.openTab('Stages');
  await studio.press('Stage 2 earlier');
  await expectToPassAxe(page, 'The stages');
  await studio.openTab('Page');
  await studio.field('Credit').fill('By Ada');
  const corner = await studio.canvas.boundingBox();
  await studio.drag({ x: corner.x + 5, y: corner.y + 5 }, 60);
  await studio.press('Open from this side', 'Play');
  await expect(page.getByRole('slider', { name: 'Explode' })).toHaveValue('0');

  const { draft } = await studio.state();
  const sidecar = JSON.parse(draft.sidecar);
  expect(sidecar).toMatchObject({
    groups: { 'group-1': { label: 'Handles' } },
    xray: ['group-1'],
    parts: {
      base: { hidden: true },
      right: { group: 'group-1', stage: 2 },
      lid: { label: 'Cover', stage: 1, explode: [0.2, expect.any(Number), 1], view: expect.anything() },
    },
  });
  expect(sidecar.assembly.camera.azimuth).toBeLessThan(first.assembly.camera.azimuth);
  expect(JSON.parse(draft.copyBook).lid.summary).toBe('It keeps\nguests warm. غطاء');
  await expect(studio.saveState).toHaveText('Saved in this browser');

  await page.reload();
  await studio.untilApart();
  expect((await studio.state()).draft).toEqual(draft);
  await studio.press('Preview');
  await expect(page.getByRole('complementary', { name: 'Preview' })).toContainText('By Ada');
  await studio.press('Select previous');
  await expect(page.getByRole('complementary', { name: 'Preview' })).toContainText('guests warm');
});

test('words over their limit wait in their field, and Escape keeps a paragraph', async ({ page, studio }) => {
  const summary = async () => JSON.parse((await studio.state()).draft.copyBook).lid?.summary;
  const [essay, title] = ['a'.repeat(2001), 'b'.repeat(101)];
  await studio.open();
  await studio.start(written('pot.glb', glb(pot())));
  await studio.press('Lid');
  await studio.field('Label').fill(title);
  await studio.field('Summary').fill(essay);
  await studio.press('Base');
  await expect(studio.field('Summary')).toHaveValue('');
  await expect(page.getByText('Label of Lid, Summary of Lid')).toBeVisible();
  await studio.press('Lid');
  await expect(page.getByRole('alert')).toHaveText([/100 characters/, /2000 characters/]);
  await expect(studio.field('Label')).toHaveValue(title);

  await studio.field('Summary').focus();
  for (const key of ['Control+End', 'Backspace', 'Escape']) await page.keyboard.press(key);
  await expect(studio.field('Summary')).not.toBeFocused();
  expect(await summary()).toBe(essay.slice(1));
  await expect(page.getByRole('alert')).toHaveText([/100 characters/]);
});

test('a search hides no selected part', async ({ page, studio }) => {
  await studio.open();
  await studio.start(written('stack.glb', glb(stack(13))));
  await studio.press('Part 2');
  await studio.field('Find a part').fill('Part 12');
  await studio.field('Select Part 12').check();
  await expect(page.getByRole('tabpanel').getByRole('listitem')).toHaveText(['Part 2', 'Part 12']);
});

test.describe('on a phone', () => {
  test.use(phone(390, 844));

  test('a model is picked, and a finger drags a part by its handle', async ({ page, studio }) => {
    await studio.open();
    const choosing = page.waitForEvent('filechooser');
    await studio.button('Choose files').tap();
    await (await choosing).setFiles(written('pot.glb', glb(pot())));
    await studio.untilApart();
    expect(await page.evaluate(editorLayoutFaults)).toEqual([]);

    await studio.button('Base').tap();
    await expect(studio.field('Label')).toBeVisible();
    const lid = await studio.pixelOf('Lid');
    await page.touchscreen.tap(lid.x, lid.y);
    await expect(studio.field('Label')).toHaveValue('Lid');
    const [{ x, y }, { handles }] = [await studio.canvas.boundingBox(), await studio.state()];
    const fingers = await Fingers.on(page);
    await fingers.touchAt('thumb', { x: x + handles[0].tip.x, y: y + handles[0].tip.y });
    await fingers.touchAt('thumb', { x: x + handles[0].tip.x + 40, y: y + handles[0].tip.y });
    await fingers.lift('thumb');
    await expect(studio.status).toHaveText('Moved Lid.');
    expect(Number(await studio.field('Across').inputValue())).toBeGreaterThan(5);
    expect(await page.evaluate(editorLayoutFaults)).toEqual([]);
  });
});
