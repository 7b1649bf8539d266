import { expect, test } from '../support/builder.ts';

/** Runs in the page. Draws a frame, and gives the labels of the cards in view that have no picture of anything. */
function blankCardsInView(panel: HTMLElement) {
  window.runFrames(1, 0, true);
  const view = panel.getBoundingClientRect();
  const blank = [...panel.querySelectorAll('canvas')].filter((picture) => {
    const { top, bottom } = picture.getBoundingClientRect();
    if (top >= view.bottom - 1 || bottom <= view.top + 1) return false;
    const { data } = picture.getContext('2d').getImageData(0, 0, picture.width, picture.height);
    return new Set(new Uint32Array(data.buffer)).size < 2;
  });
  return blank.map((picture) => picture.parentElement.textContent);
}

test.beforeEach(async ({ page, builder }) => {
  await builder.openEmptyLot();
  for (const group of await page.locator('summary', { hasNotText: /Scene|gameplay/ }).all()) await group.click();
});

test('every card gets a picture as it scrolls into view', async ({ page }) => {
  const panel = page.getByRole('tabpanel');
  const { scrollHeight, clientHeight } = await panel.evaluate(({ scrollHeight, clientHeight }) => ({
    scrollHeight,
    clientHeight,
  }));
  for (let top = 0; top < scrollHeight; top += clientHeight) {
    await panel.evaluate((element, y) => element.scrollTo(0, y), top);
    await expect.poll(() => panel.evaluate(blankCardsInView), { intervals: [0], timeout: 60_000 }).toEqual([]);
  }
  const pictures = await panel
    .locator('canvas')
    .evaluateAll((all: HTMLCanvasElement[]) => all.map((one) => one.toDataURL()));
  expect(pictures.length).toBeGreaterThan(50);
  expect(new Set(pictures).size).toBe(pictures.length);
});

test('every card can be placed, exported and imported', async ({ page, builder }) => {
  await builder.keys(...Array<string>(8).fill('-'));
  const cards = page.locator('[data-card]');
  const ids = await cards.evaluateAll((all) => all.map((card) => card.dataset.card));
  // Far enough apart that no two roads overlap.
  const [left, top] = await builder.pixelAt([-105, -75]);
  const apart = (await builder.pixelAt([-90, -75]))[0] - left;
  for (const index of ids.keys()) {
    await cards.nth(index).press('Enter');
    await page.mouse.click(left + (index % 15) * apart, top + Math.floor(index / 15) * apart);
  }
  const map = await builder.exported();
  const assets = [...map.roads, ...map.objects].map(({ asset }) => asset);
  expect(ids.filter((id) => !assets.includes(id))).toEqual(['spawn', 'target', 'parking', 'floor', 'curb']);
  expect([...map.parkingBays, ...map.surfaces].map(({ id }) => id)).toEqual(
    expect.arrayContaining(['parking-1', 'floor-1', 'curb-1']),
  );
  await builder.press('Reset map');
  await builder.import(map);
  expect(await builder.exported()).toEqual(map);
});
