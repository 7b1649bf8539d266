import { expect, phone, test } from '../support/test.ts';

const realPicture = 30;

test('a lost context pauses with a notice, and comes back with the attempt intact', async ({ page, park }) => {
  await park.startLevel('first');
  const { steps, hash } = await park.drive('40 W');
  expect(await park.coloursDrawn()).toBeGreaterThan(realPicture);

  const restore = await park.loseGraphics();
  await expect(park.dialog('Graphics interrupted')).toContainText('Nothing is lost');
  for (const key of ['Escape', 'KeyR']) await page.keyboard.press(key);
  await park.frames(30, { draws: true });
  await expect(park.dialog('Graphics interrupted')).toBeVisible();

  await restore();
  await expect(park.dialog('Paused')).toBeVisible();
  expect(await park.state()).toMatchObject({ steps, hash });
  expect(await park.coloursDrawn()).toBeGreaterThan(realPicture);
  await park.press('Resume');
  expect((await park.drive('60 W', '110 Space')).phase).toBe('parked');
});

test('a context that never comes back says what to do', async ({ page, park }) => {
  await park.freezeTimers();
  await park.startLevel('first');
  await park.loseGraphics();
  await expect(park.dialog('Graphics interrupted')).toBeVisible();
  await page.clock.runFor(8000);
  await expect(park.dialog('Graphics interrupted')).toContainText('reload this page');
  await park.press('Reload');
  await expect(park.dialog('Briefing')).toBeVisible();
});

test('the title screen draws its car, and stops once it is left', async ({ page, park }) => {
  await park.open('park');
  await expect.poll(() => park.coloursDrawn()).toBeGreaterThan(realPicture);
  await expect(page.locator('canvas')).toBeVisible();
  await park.press(/Play campaign/);
  await expect(page.locator('canvas')).toBeHidden();
  await page.setViewportSize({ width: 1200, height: 700 });
  const draws = await page.evaluate(async () => {
    await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
    let count = 0;
    WebGL2RenderingContext.prototype.useProgram = () => void ++count;
    window.runFrames(1, 16, true);
    return count;
  });
  expect(draws).toBe(0);
});

test.describe('on a phone', () => {
  test.use(phone(390, 844));

  test('a level launched while the context is lost waits for it', async ({ park }) => {
    await park.startLevel('first');
    await park.press('Pause', 'Level select');
    const restore = await park.loseGraphics();
    await park.tile('Second thoughts').tap();
    await expect(park.dialog('Graphics interrupted')).toBeVisible();
    expect((await park.drive('30')).steps).toBe(0);
    await restore();
    await expect(park.control('Resume')).toBeVisible();
  });
});
