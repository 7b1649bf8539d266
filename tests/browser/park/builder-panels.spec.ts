import { expect, test } from '../support/builder.ts';

test.beforeEach(({ builder }) => builder.openEmptyLot());

test('a field saves on Enter or on leaving it, and goes back when blank or refused', async ({ builder }) => {
  await builder.click([5, -5]);
  await builder.enter('X', '6.5');
  await builder.field('Z').fill('-7');
  // The text belongs to the item that was selected when it was typed.
  await builder.click([-5, 5]);
  const entered = await builder.map();
  expect(entered).toMatchObject({ bay: { x: 6.5, z: -7 }, spawn: { position: [-5, 0, 5] } });

  await builder.click([6.5, -7]);
  for (const [text, status] of [
    ['', 'Set Z'],
    ['1', 'too small for the Sedan'],
    ['9999', 'Width must be a number from'],
  ]) {
    await builder.enter('Width', text);
    await expect(builder.status).toContainText(status);
    await expect(builder.field('Width')).toHaveValue('3.4');
  }
  await builder.field('Width').fill('5');
  await builder.keys('Escape', 'Tab');
  expect(await builder.map()).toEqual(entered);

  await builder.select('court-floor');
  await builder.field('Solid collider').uncheck();
  await expect(builder.field('Driving surface')).not.toBeChecked();
  await builder.field('Driving surface').check();
  await expect(builder.field('Solid collider')).toBeChecked();
});

test('settings reach the map, and a vehicle too large for the target is refused', async ({ builder }) => {
  await builder.click([5, -5]);
  await builder.pick('Van');
  await builder.tab('Assets').focus();
  for (const [key, tab] of [
    ['ArrowRight', 'Map settings'],
    ['ArrowLeft', 'Assets'],
    ['End', 'Map settings'],
    ['Home', 'Assets'],
    ['ArrowLeft', 'Map settings'],
  ]) {
    await builder.keys(key);
    await expect(builder.tab(tab)).toBeFocused();
    await expect(builder.page.getByRole('tabpanel')).toHaveAccessibleName(tab);
  }
  expect(await builder.state()).toMatchObject({ tool: 'select', selection: { ids: ['target'] } });

  await builder.enter('Challenge label', '  Tight spot ');
  await builder.enter('Time limit', '1.5');
  await expect(builder.status).toContainText('Time limit must be a whole number from 1 to 3600');
  await builder.enter('Hard impact penalty', '0');
  await builder.press('Hard');
  await builder.card('Sports hatchback').click();
  await builder.enter('Length', '4');
  await builder.card('Van').click();
  await expect(builder.status).toContainText('too small for the Van');
  await expect(builder.card('Sports hatchback')).toHaveAttribute('aria-pressed', 'true');
  expect(await builder.map()).toMatchObject({
    challenge: 'Tight spot',
    difficulty: 'hard',
    timeLimit: 90,
    impactPenalty: 0,
    playerVehicle: 'hatchbackSports',
    bay: { x: 5, z: -5, length: 4 },
  });
});

test('an error stops a test drive and leads to its item, and an advisory does not', async ({ page, park, builder }) => {
  const validation = page.getByRole('region', { name: 'Level validation' });
  await builder.place('Traffic cone', [13, 0]);
  await builder.tab('Map settings').click();
  await expect(validation).toContainText('No errors or advisories.');
  await builder.press('Add playable zone');
  await builder.enter('Width', '20');
  await expect(validation.getByRole('listitem')).toHaveText([/Advisory.*cone/]);
  await expect(park.control('Test drive')).toBeEnabled();

  await builder.enter('X', '8');
  await expect(park.control('Test drive')).toBeDisabled();
  await expect(park.control('Can it be parked?')).toBeDisabled();
  await builder.tab('Assets').click();
  await builder.press('1 error');
  await expect(validation.getByRole('button')).toBeInViewport();
  await builder.press(/^Error/);
  expect(await builder.state()).toMatchObject({ selection: { ids: ['spawn'] }, centreX: -5, centreZ: 5 });

  await builder.press('Edit playable zone', 'Delete');
  await expect(park.control('Test drive')).toBeEnabled();
});

test('a locked item stays put and a hidden one stays in the map, until a reload', async ({ page, builder }) => {
  await builder.place('Van', [0, 0]);
  const placed = await builder.map();
  await builder.field('Lock in editor').check();
  await expect(builder.field('X')).toBeDisabled();
  await builder.drag([0, 0], [3, 3]);
  await builder.click([0, 0]);
  await builder.keys('r', 'Delete');
  await expect(builder.status).toContainText('locked');

  await builder.field('Hide in editor').check();
  await builder.click([0, 0]);
  expect(await builder.selected()).toEqual(['court-floor']);
  expect(await builder.exported()).toEqual(placed);
  await page.locator('summary', { hasText: 'Scene' }).click();
  await builder.press('Show van-1', 'Hide court-floor');
  await builder.click([0, 0]);
  expect(await builder.selected()).toEqual(['van-1']);

  await builder.reload();
  await builder.drag([0, 0], [3, 3]);
  expect(await builder.props()).toEqual({ 'van-1': [3, 3] });
  await builder.click([-10, -10]);
  expect(await builder.selected()).toEqual(['court-floor']);
});

test('search finds part of a label in any case, and says when nothing matches', async ({ page, builder }) => {
  await builder.field('Search assets').fill('ORTS');
  await expect(page.locator('summary')).toHaveText(['Vehicles 2', 'Scene 4']);
  await expect(page.locator('.asset-card:visible')).toHaveText([/^Sports .* \d\.\d × \d\.\d m$/, /^Sports /]);
  await builder.field('Search assets').fill('zeppelin');
  await expect(page.getByText('No asset matches “zeppelin”.')).toBeVisible();
  await expect(page.locator('summary')).toHaveText(['Scene 4']);
});
