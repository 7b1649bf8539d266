import type { Page } from '@playwright/test';

import type { Exhibit } from '../support/exhibit.ts';
import { blue, materialTiles, red, redAndBlue, type TileName, tileSide, wall } from '../support/material-tiles.ts';
import { test } from '../support/standalone.ts';
import { expect } from '../support/test.ts';

type Colour = number[];
type Halves = Record<TileName, [left: Colour, right: Colour]>;

test.use({ viewport: { width: 600, height: 600 } });

async function encoded(page: Page, type: string) {
  const address = await page.evaluate(
    async ([bytes, type]) => {
      const canvas = Object.assign(document.createElement('canvas'), { width: 16, height: 16 });
      canvas.getContext('2d').drawImage(await createImageBitmap(new Blob([Uint8Array.from(bytes)])), 0, 0);
      return canvas.toDataURL(type, 1);
    },
    [[...redAndBlue], type] as const,
  );
  expect(address).toContain(type);
  return Buffer.from(address.split(',')[1], 'base64');
}

/** The colour in the middle of each half of each tile. */
async function halvesOf(exhibit: Exhibit, names: TileName[]) {
  const { parts } = await exhibit.state();
  const aside = ((parts[1].x - parts[0].x) * tileSide) / 4;
  const colours = await exhibit.page.evaluate(
    async ([png, centres, aside]) => {
      const picture = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (byte) => byte.charCodeAt(0))]));
      const { width, height } = picture;
      const copy = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
      copy.drawImage(picture, 0, 0);
      const at = (x: number, y: number) => copy.getImageData(((x + 1) / 2) * width, ((1 - y) / 2) * height, 1, 1).data;
      return centres.map(({ x, y }) => [x - aside, x + aside].map((across) => [...at(across, y)].slice(0, 3)));
    },
    [(await exhibit.page.screenshot()).toString('base64'), parts, aside] as const,
  );
  return Object.fromEntries(names.map((name, index) => [name, colours[index]])) as Halves;
}

const brightness = (colour: Colour) => colour.reduce((sum, channel) => sum + channel) / 3;
const lead = ([left, right]: Colour[]) => brightness(left) - brightness(right);

test('each feature of a material shows as glTF says, from the first frame on, and again after a lost context', async ({
  page,
  exhibit,
  shelf,
}) => {
  const { names, model } = materialTiles(await encoded(page, 'image/jpeg'), await encoded(page, 'image/webp'));
  shelf.add('tiles', model);
  shelf.edit('tiles/exhibit.json', (sidecar) => {
    sidecar.assembly = { camera: { azimuth: 0, polar: Math.PI / 2 } };
    sidecar.groups = sidecar.xray = undefined;
    sidecar.parts = Object.fromEntries([...names, 'wall'].map((name) => [name, { label: name }]));
  });
  shelf.write('tiles/exhibit.copy.json', '{}');
  await exhibit.open(`${(await shelf.host()).url}tiles/?quality=low`);
  await exhibit.firstFrame();
  const plain = await halvesOf(exhibit, names);
  await exhibit.expectToRest();
  const seen = await halvesOf(exhibit, names);

  // The plain picture blends the canvas's colours and not light, so it mixes them darker.
  const expectColours = (name: TileName, wanted: Colour[], within = 16) => {
    for (const halves of name === 'blended' ? [seen] : [plain, seen]) {
      const errors = wanted.flat().map((channel, index) => Math.abs(halves[name].flat()[index] - channel));
      expect.soft(Math.max(...errors), `${name} is ${halves[name].join(' | ')}`).toBeLessThan(within);
    }
  };
  for (const name of ['unlit', 'jpeg', 'webp', 'pixelated'] as const) expectColours(name, [red, blue]);
  for (const name of ['repeated', 'mirrored', 'turned', 'secondCoordinates'] as const) expectColours(name, [blue, red]);
  expectColours('clamped', [blue, blue]);
  expectColours('colour', [red, blue], 25);
  expectColours('doubleSided', [red, blue], 25);
  expectColours('singleSided', [wall, wall]);
  expectColours('cutOut', [wall, blue]);
  expectColours('blended', [[146, 148, 14], blue]);
  expectColours('emission', [red, [20, 20, 20]], 25); // Even black reflects a little.

  // The sun is above and to the left.
  expect.soft(lead(seen.uprightNormal)).toBeGreaterThan(15);
  expect.soft(lead(seen.sidewaysNormal)).toBeLessThan(-15);
  // There the halves change places, and each is tilted the other way.
  expect.soft(lead(seen.mirroredNormal)).toBeLessThan(-15);
  expect.soft(lead(seen.occlusion)).toBeLessThan(-40);
  expect.soft(Math.abs(lead(seen.finish))).toBeGreaterThan(15);
  expect.soft(brightness(seen.plain[0])).toBeGreaterThan(170);
  const [clear, tinted] = seen.glass;
  expect.soft(clear[1] - clear[0]).toBeGreaterThan(100);
  expect.soft(tinted[1]).toBeLessThan(100);

  const restore = await exhibit.loseGraphics();
  await expect(exhibit.note).toContainText('restarting its graphics');
  await restore();
  await exhibit.firstFrame();
  // This time it is left to finish by itself.
  const isAtRest = async () => (await exhibit.state()).framesDrawn === (await exhibit.draw()).framesDrawn;
  await expect.poll(isAtRest, { intervals: [10], timeout: 60_000 }).toBe(true);
  expect(await halvesOf(exhibit, names)).toEqual(seen);
});
