import { expect, test } from '../support/builder.ts';
import { loseFocus } from '../support/mishaps.ts';

test.beforeEach(({ builder }) => builder.openEmptyLot());

test('a lot built with the mouse can be test-driven to a park, and exported', async ({ page, park, builder }) => {
  await builder.press('Road brush');
  await builder.drag([-10, -10], [-10, 10], [0, 10]);
  await expect(page.getByText('7 roads · 0 props')).toBeVisible();
  await builder.place('Player spawn', [0, -5]);
  await builder.field('Search assets').fill('cone');
  await builder.card('Traffic cone').hover();
  await page.mouse.down();
  await builder.hover([8, -8]);
  await page.mouse.up();
  await builder.press('Select & move');
  await builder.drag([5, -5], [0, 2]);
  await builder.drag([1.7, 4.85], [3.3, 7.15]);
  await builder.tab('Map settings').click();
  await builder.enter('Level ID', 'my lot/1');
  await builder.enter('Time limit', '20');
  await builder.enter('Level name', 'Corner shop');
  const built = await builder.map();
  expect(built).toMatchObject({
    spawn: { position: [0, 0, -5] },
    bay: { x: 0.8, z: 3.15, width: 5, length: 8 },
    objects: [{ id: 'cone-1', position: [8, 0, -8] }],
  });
  const stored = await builder.storage();

  await builder.press('Test drive');
  await expect(page).toHaveURL(/park\/builder\/test/);
  await expect(park.dialog('Briefing')).toContainText('Corner shop');
  await expect(park.control('Back to builder')).toBeVisible();
  await park.press("Let's park");
  await expect(page.getByText('Test drive')).toBeVisible();
  await park.press('Pause');
  await expect(park.control('Back to builder')).toBeVisible();
  await park.press('Resume');
  await park.drive('5 W', '1200');
  await expect(park.dialog("Time's up").getByRole('link')).toHaveText(['Back to builder']);
  await park.press('Retry');
  await park.drive('110 W', '110 Space');
  const result = park.dialog('Parked!');
  await expect(result.getByRole('link')).toHaveText(['Back to builder']);
  await expect(result.getByRole('img', { name: /stars/ })).toHaveCount(0);
  await expect(result.locator('dt')).toHaveText(['Time left', 'Impacts']);

  await park.press('Back to builder');
  await expect(builder.tab('Map settings')).toHaveAttribute('aria-selected', 'true');
  await expect(page.getByRole('heading', { name: 'Target bay' })).toBeVisible();
  expect(await builder.storage()).toEqual(stored);
  const { name, text } = await builder.download('Export JSON');
  expect(name).toBe('Corner shop.json');
  expect(text).toContain('\n  "name": "Corner shop"');
  expect(JSON.parse(text)).toEqual(built);
  await builder.press('Undo');
  await expect(builder.field('Level name')).toHaveValue('Untitled lot');
  await builder.press('Main menu');
  await expect(park.control(/Play campaign/)).toContainText('0/5 cleared');
});

test('a drag shows its place, size or angle, is one step, and is dropped by Escape', async ({ page, builder }) => {
  const start = await builder.map();
  await builder.startDrag([5, -5], [7, -3], [8.1, -2.1]);
  await expect(builder.readout).toHaveText('X 8, Z -2');
  await builder.keys('Escape');
  await builder.hover([9, -1]);
  await page.mouse.up();
  await expect(builder.readout).toBeHidden();
  expect(await builder.map()).toEqual(start);

  await builder.startDrag([6.7, -2.15], [7, -2], [8.3, -0.85]);
  await expect(builder.readout).toHaveText('5 × 7 m');
  await page.mouse.up();
  await expect(builder.field('Width')).toHaveValue('5');
  await builder.press('Undo');
  expect(await builder.map()).toEqual(start);

  // The round handle stands a fixed number of pixels ahead of the item.
  const [x, y] = await builder.pixelAt([5, -2.15]);
  await page.mouse.move(x, y + 26);
  await page.mouse.down();
  await builder.hover([10, 0.3]);
  await expect(builder.readout).toHaveText('45°');
  await page.mouse.up();
  await expect(builder.field('Heading')).toHaveValue('45');

  await builder.press('1 m');
  await builder.drag([5, -5], [0.3, 0.6]);
  expect((await builder.map()).bay).toMatchObject({ x: 0, z: 1 });
});

test('losing focus drops a drag, and the pointer then moves nothing', async ({ page, builder }) => {
  const start = await builder.map();
  await builder.startDrag([5, -5], [8, -2]);
  await expect(builder.readout).toBeVisible();
  await loseFocus(page);
  await builder.hover([9, 2]);
  await expect(builder.readout).toBeHidden();
  await page.mouse.up();
  expect(await builder.map()).toEqual(start);
});

test('shortcuts work on a keyboard with another alphabet, and so do its arrows', async ({ context, page, builder }) => {
  const session = await context.newCDPSession(page);
  const control = 2;
  await builder.place('Van', [0, 0]);
  await builder.keys('ArrowRight');
  expect((await builder.props())['van-1'][0]).toBeGreaterThan(0);
  await session.send('Input.dispatchKeyEvent', { type: 'keyDown', key: 'я', code: 'KeyZ', modifiers: control });
  expect(await builder.props()).toEqual({ 'van-1': [0, 0] });
});

test('a group is boxed or Shift-clicked, and changed in single steps', async ({ context, builder }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await builder.place('Traffic cone', [-10, -10], [-8, -10], [-4, -10]);
  const start = await builder.props();
  await builder.drag([-17, -12], [-6, -8]);
  expect(await builder.selected()).toEqual(['cone-1', 'cone-2']);
  await builder.holding('Shift', async () => {
    await builder.click([-4, -10]);
    await builder.click([-8, -10]);
  });
  expect(await builder.selected()).toEqual(['cone-1', 'cone-3']);

  const changes: [() => Promise<unknown>, object][] = [
    [() => builder.drag([-4, -10], [-4, -7]), { ...start, 'cone-1': [-10, -7], 'cone-3': [-4, -7] }],
    [() => builder.keys('r'), { ...start, 'cone-1': [-7, -7], 'cone-3': [-7, -13] }],
    [() => builder.keys('Delete'), { 'cone-2': [-8, -10] }],
    [() => builder.keys('Control+x'), { 'cone-2': [-8, -10] }],
    [() => builder.keys('Control+d'), { ...start, 'cone-4': [-9.75, -9.75], 'cone-5': [-3.75, -9.75] }],
    [
      async () => {
        await builder.keys('Control+c');
        await builder.hover([5, 10]);
        await builder.keys('Control+v');
      },
      { ...start, 'cone-4': [2, 10], 'cone-5': [8, 10] },
    ],
  ];
  for (const [change, outcome] of changes) {
    await change();
    expect(await builder.props()).toEqual(outcome);
    await builder.keys('Control+z');
    expect(await builder.props()).toEqual(start);
  }
});

test('shortcuts edit the map, but not from inside a field or a dialog', async ({ builder }) => {
  await builder.pick('Van');
  await builder.hover([0, 0]);
  await builder.keys('r');
  await builder.click([0, 0]);
  await expect(builder.card('Van')).toHaveAttribute('aria-pressed', 'true');
  await builder.keys('Escape', 'ArrowRight', 'ArrowRight', 'ArrowUp');
  await expect(builder.park.control('Select & move')).toHaveAttribute('aria-pressed', 'true');
  const placed = await builder.map();
  expect(placed.objects).toMatchObject([{ position: [0.5, 0, -0.25], heading: 90 }]);

  for (const redo of ['Control+Shift+z', 'Control+y', 'Meta+y']) {
    await builder.keys('Control+z');
    expect(await builder.props()).toEqual({ 'van-1': [0.5, 0] });
    await builder.keys(redo);
    await expect(builder.park.control('Redo')).toBeDisabled();
  }

  await builder.field('Search assets').fill('');
  await builder.keys('r', 'b', 'Backspace', 'ArrowLeft', 'Delete', 'v');
  await expect(builder.field('Search assets')).toHaveValue('v');
  await builder.press('Shortcuts');
  await builder.keys('r', 'Delete', 'Escape');
  await expect(builder.park.dialog('Shortcuts')).toBeHidden();
  expect(await builder.map()).toEqual(placed);
  await builder.keys('Backspace');
  expect(await builder.props()).toEqual({});
});

test('a right click opens a menu of what applies to the item', async ({ page, builder }) => {
  const menu = page.getByRole('menu');
  await builder.click([-5, 5], 'right');
  await expect(menu.locator(':disabled')).toHaveText([
    /Duplicate Ctrl/,
    /Duplicate & place/,
    /forward/,
    /to front/,
    /Delete/,
  ]);
  await builder.keys('ArrowDown', 'ArrowDown', 'ArrowDown');
  await expect(builder.menuItem('Rotate 90°')).toBeFocused();
  await builder.keys('ArrowUp', 'Escape');
  await expect(menu).toBeHidden();
  expect(await builder.selected()).toEqual(['spawn']);

  await builder.place('Traffic cone', [10, 14]);
  await builder.click([10, 14], 'right');
  await expect(menu).toBeInViewport({ ratio: 1 });
  await builder.status.click();
  await expect(menu).toBeHidden();

  await builder.click([10, 14], 'right');
  await builder.menuItem('Duplicate & place').click();
  await builder.click([0, 0]);
  await builder.click([10, 14], 'right');
  await builder.menuItem('Delete').click();
  expect(await builder.props()).toEqual({ 'cone-2': [0, 0] });
});
