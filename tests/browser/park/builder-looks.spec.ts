import { expect, test } from '../support/builder.ts';

test.beforeEach(({ builder }) => builder.openEmptyLot());

test('a look redraws a surface in the plan and the preview, and is undone', async ({ builder }) => {
  // A square's corner is outside the circle that fills it.
  const isRedAtCorner = async () => {
    await builder.select('spawn'); // Which takes the handle off the corner.
    const [red, green] = await builder.colourAt([2.2, 2.2]);
    await builder.select('floor-1');
    return red > 2 * green;
  };
  await builder.place('Asphalt floor', [0, 0]);
  await builder.field('Colour').fill('#ff0000');
  await builder.enter('Y', '0.2');
  expect(await isRedAtCorner()).toBe(true);
  await builder.field('Look').selectOption('Round');
  expect(await isRedAtCorner()).toBe(false);

  await builder.press('3D preview');
  const round = await builder.picture();
  await builder.press('Undo');
  const square = await builder.picture();
  const reds = (picture: number[]) => picture.filter((pixel) => (pixel & 0xff) > 2 * ((pixel >> 8) & 0xff)).length;
  expect(reds(round)).toBeGreaterThan(0);
  expect(reds(round)).toBeLessThan(reds(square));
  await expect(builder.field('Look')).toHaveValue('plain');
});

test('a mood and a look are kept in the draft, an export and a link', async ({ page, park, builder }) => {
  await builder.select('court-floor');
  await builder.field('Look').selectOption('Cobbles');
  await builder.tab('Map settings').click();
  await builder.field('Mood').selectOption('Night');
  await builder.press('Undo');
  await expect(builder.field('Mood')).toHaveValue('noon');
  await builder.press('Redo');
  const styled = { mood: 'night', surfaces: [{ id: 'ground' }, { look: 'cobbles' }] };

  await builder.reload();
  expect(await builder.exported()).toMatchObject(styled);
  await builder.press('Share link');
  const link = await builder.field('Link').inputValue();
  await builder.press('Back', 'Reset map');
  await page.goto(link.replace('#', '?quality=low#'));
  await park.press('Open in builder');
  await builder.expectOpen();
  expect(await builder.map()).toMatchObject(styled);
});
