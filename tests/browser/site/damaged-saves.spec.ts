import { test } from '../support/pc.ts';
import { expect } from '../support/test.ts';

test("a damaged PC best gives way to a new one, and a later release's save does not", async ({ page, build }) => {
  const later = '{"version":2,"data":0}';
  await build.open('pc/build');
  await page.evaluate((summary) => {
    localStorage.setItem('tinkeryard.pc.best.speedrun.normal', '{"vers');
    localStorage.setItem('tinkeryard.pc.summary', summary);
  }, later);
  await build.within('Menu', 'Speedrun');
  await build.assembleByKeys();
  await build.key('Power on');
  await build.expectResult(2, 'New best');
  const stored = await page.evaluate(() => ({ ...localStorage }));
  expect(JSON.parse(stored['tinkeryard.pc.best.speedrun.normal']).data.stars).toBe(2);
  expect(stored['tinkeryard.pc.summary']).toBe(later);
});
