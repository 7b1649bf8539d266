// What the renderer promises every game, seen in Park's courtyard.
import type { Page } from '@playwright/test';

import type { Drawing } from '#web/shell/frames.ts';
import { runFrames } from '../../../tools/automation.ts';
import type { Park } from '../support/park.ts';
import { expect, test } from '../support/test.ts';

test.use({ site: 'real', viewport: { width: 400, height: 250 } });

function pixelsOf(page: Page, draws: Drawing = 'refined', frameMs = 0) {
  return page.evaluate(
    ([draws, frameMs]) => {
      window.runFrames(1, frameMs, draws);
      const copy = Object.assign(new OffscreenCanvas(100, 62).getContext('2d'), { imageSmoothingQuality: 'high' });
      copy.drawImage(document.querySelector('canvas'), 0, 0, 100, 62);
      return [...copy.getImageData(0, 0, 100, 62).data];
    },
    [draws, frameMs] as const,
  );
}

/** The mean, of 255. */
const difference = (a: number[], b: number[]) =>
  a.reduce((sum, value, index) => sum + Math.abs(value - b[index]), 0) / a.length;

async function openCourtyard(park: Park, quality: string) {
  const warnings: string[] = [];
  park.page.on('console', (message) => /GL_INVALID|WebGL: /.test(message.text()) && warnings.push(message.text()));
  await park.open('park/play/courtyard', quality);
  await expect(park.dialog('Briefing')).toBeVisible();
  await park.frames(2);
  return warnings;
}

test('the first frame is drawn plainly, the next few refine it, and a still scene then draws nothing', async ({
  page,
  park,
}) => {
  const warnings = await openCourtyard(park, 'low');
  const first = await pixelsOf(page, true);
  let frames = 0;
  for (; (await park.state()).isRefining; ++frames) await pixelsOf(page, true);
  expect(frames).toBeGreaterThan(5);
  expect(frames).toBeLessThan(60);
  const gradual = await pixelsOf(page, true);
  expect(difference(first, gradual)).toBeGreaterThan(0.5);

  await openCourtyard(park, 'low');
  expect(difference(await pixelsOf(page), gradual)).toBeLessThan(0.3);

  await runFrames(page, 300, { draws: 'refined' });
  await page.evaluate(() => {
    WebGL2RenderingContext.prototype.drawArrays = () => {
      throw new Error('It drew.');
    };
    window.runFrames(1, 16, true);
  });
  expect(warnings).toEqual([]);
});

test('a restored context draws the same picture', async ({ page, park }) => {
  await openCourtyard(park, 'high');
  const before = await pixelsOf(page);
  const restore = await park.loseGraphics('canvas');
  await restore();
  await expect(page.getByText('Nothing is lost')).toBeHidden();
  expect(difference(await pixelsOf(page), before)).toBe(0);
});

test('with no extension at all, the picture is nearly the same', async ({ page, park }) => {
  const warnings = await openCourtyard(park, 'high');
  const full = await pixelsOf(page);
  await page.addInitScript(() => (WebGL2RenderingContext.prototype.getExtension = () => null));
  await openCourtyard(park, 'high');
  const apart = difference(await pixelsOf(page), full);
  expect(apart).toBeGreaterThan(0);
  expect(apart).toBeLessThan(2);
  expect(warnings).toEqual([]);
});

test('slow frames lower the resolution and leave the picture in its place, and at rest it is drawn sharp', async ({
  page,
  park,
}) => {
  await openCourtyard(park, 'auto');
  await pixelsOf(page);
  for (let frame = 0; frame < 6; ++frame) await pixelsOf(page, true, 200);
  const soft = await pixelsOf(page, true, 16);
  expect(await park.state()).toMatchObject({ quality: 2, resolution: expect.closeTo(0.7) });
  expect(difference(soft, await pixelsOf(page))).toBeLessThan(2);

  await pixelsOf(page, true, 16);
  await runFrames(page, 300);
  const [last, atRest] = [await pixelsOf(page, true, 16), await pixelsOf(page, true, 16)];
  expect(difference(last, atRest)).toBeGreaterThan(0);
  expect(difference(last, atRest)).toBeLessThan(2);
});
