import { expect, test } from '../support/builder.ts';

test.beforeEach(({ builder }) => builder.openEmptyLot());

const shareChanged = (before: number[], after: number[]) =>
  before.filter((pixel, index) => pixel !== after[index]).length / before.length;

test('the view zooms about the pointer, pans, and fits the map again', async ({ page, builder }) => {
  const expectTargetAt = async ([x, y]: readonly number[]) =>
    expect(await builder.pixelAt([5, -5])).toEqual([expect.closeTo(x, -0.5), expect.closeTo(y, -0.5)]);
  const width = async () => (await builder.state()).widthMetres;
  const { map, widthMetres: fitted } = await builder.state();
  const [x, y] = await builder.pixelAt([5, -5]);
  await page.mouse.move(x, y);
  await page.mouse.wheel(0, -200);
  await expect.poll(width).toBeLessThan(fitted * 0.8);
  await expectTargetAt([x, y]);

  await builder.holding('Alt', async () => {
    await page.mouse.down();
    await page.mouse.move(x - 80, y + 30);
    await page.mouse.up();
  });
  await expectTargetAt([x - 80, y + 30]);
  await page.mouse.down({ button: 'middle' });
  await page.mouse.move(x - 40, y + 90);
  await page.mouse.up({ button: 'middle' });
  await expectTargetAt([x - 40, y + 90]);

  await builder.press('Fit map');
  await expectTargetAt([x, y]);
  await builder.press('Zoom out');
  expect(await width()).toBeCloseTo(fitted * 1.25);
  expect(await builder.map()).toEqual(map);
});

test('layers and hiding change what is drawn on top', async ({ builder }) => {
  const strongestAtMiddle = async () => {
    const colour = await builder.colourAt([0.5, 0.5]);
    return ['red', 'green', 'blue'][colour.indexOf(Math.max(...colour))];
  };
  await builder.place('Asphalt floor', [1, 1]);
  await builder.field('Colour').fill('#ff0000');
  // Higher than the blue one, so that only the layers can put it behind.
  await builder.enter('Y', '2');
  await builder.place('Asphalt floor', [-1, -1]);
  await builder.field('Colour').fill('#0000ff');
  expect(await strongestAtMiddle()).toBe('blue');
  await builder.press('Send backward');
  expect(await strongestAtMiddle()).toBe('red');
  await builder.select('floor-1');
  await builder.field('Hide in editor').check();
  expect(await strongestAtMiddle()).toBe('blue');
});

test('the 3D preview is looked around, and edits nothing', async ({ builder }) => {
  const map = await builder.map();
  const plan = await builder.picture();
  await builder.press('3D preview');
  const preview = await builder.picture();
  expect(shareChanged(plan, preview)).toBeGreaterThan(0.3);
  await builder.drag([5, -5], [12, -5]);
  expect(shareChanged(preview, await builder.picture())).toBeGreaterThan(0.05);
  expect(await builder.map()).toEqual(map);
  await builder.keys('p');
  await builder.click([5, -5]);
  expect(await builder.selected()).toEqual(['target']);
});

test('lost graphics are explained, editing goes on, and the picture comes back', async ({ page, builder }) => {
  const before = await builder.picture();
  const restore = await builder.park.loseGraphics('#plan');
  await expect(page.getByRole('alert')).toContainText('Nothing is lost.');
  await builder.enter('Level name', 'In the dark');
  await builder.park.frames(1, { draws: true });
  await restore();
  await expect(page.getByRole('alert')).toBeHidden();
  expect(new Set(before).size).toBeGreaterThan(20);
  expect(shareChanged(before, await builder.picture())).toBeLessThan(0.01);
  expect((await builder.map()).name).toBe('In the dark');
});

test('"Can it be parked?" draws a route, goes stale, and says when the way is blocked', async ({ page, builder }) => {
  const check = page.getByRole('region', { name: 'Parking check' });
  await builder.place('Player spawn', [5, -12]);
  await builder.press('Fit map');
  const plain = await builder.picture();
  await builder.press('Can it be parked?');
  await expect(check).toContainText(/It can be parked\. Par is \d+ points/, { timeout: 60_000 });
  const routeShare = shareChanged(plain, await builder.picture());
  expect(routeShare).toBeGreaterThan(0);
  expect(routeShare).toBeLessThan(0.1);

  await builder.place('Van', [5, -5]);
  await expect(check).toContainText('Stale');
  await builder.press('Check again');
  await expect(check).toContainText('the way is blocked near', { timeout: 60_000 });
  await expect(check).not.toContainText('Stale');
  await builder.press('Dismiss');
  await expect(check).toBeHidden();
});
