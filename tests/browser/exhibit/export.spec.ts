import { readFileSync } from 'node:fs';
import { inflateSync } from 'node:zlib';

import { declareWebp, webp } from '../support/dressed-model.ts';
import { test } from '../support/exhibit.ts';
import { fixture, readJson } from '../support/files.ts';
import { glb, stack } from '../support/models.ts';
import { expect } from '../support/test.ts';

/** Red, green, blue and alpha, from the first PNG in a file, which must have only one. */
function onlyPixelIn(file: Buffer): number[] {
  const chunks: Buffer[] = [];
  for (let tag = file.indexOf('IDAT'); tag < file.indexOf('IEND'); tag += file.readUInt32BE(tag - 4) + 12)
    chunks.push(file.subarray(tag + 4, tag + 4 + file.readUInt32BE(tag - 4)));
  return [...inflateSync(Buffer.concat(chunks)).subarray(1)];
}

test('a GLB keeps its WebP pictures, and a USDZ has them as PNG and JPEG', async ({ page, exhibit }) => {
  const photograph = await page.evaluate(() => {
    const canvas = document.createElement('canvas');
    canvas.getContext('2d').fillRect(0, 0, canvas.width, canvas.height);
    return canvas.toDataURL('image/webp', 0.8).split(',')[1];
  });
  // An opaque material shows the colour of a clear texel too.
  const pictures = [webp([10, 90, 250, 0]), Buffer.from(photograph, 'base64')];
  const names = Object.keys(readJson(fixture('exhibits/gearbox.json')).parts);
  const parts = stack(names.length, (index) => ({ name: names[index], picture: pictures[index] }));
  const body = glb(parts, (json) => {
    for (const index of pictures.keys()) declareWebp(json, index);
  });
  await page.route('**/*.glb', (route) => route.fulfill({ body }));
  await exhibit.open('gearbox?quality=low');
  await exhibit.load3d();
  const saved = async (button: string) => {
    const [file] = await Promise.all([page.waitForEvent('download'), exhibit.press(button)]);
    return readFileSync(await file.path());
  };

  const asGlb = await saved('GLB');
  expect(pictures.map((picture) => asGlb.includes(picture))).toEqual([true, true]);
  const asUsdz = await saved('USDZ');
  expect(String(asUsdz).match(/(?<=@)textures\/[\w.]+/g)).toEqual(['textures/picture_0.png', 'textures/picture_1.jpg']);
  expect([asUsdz.includes('WEBP'), asUsdz.includes('JFIF')]).toEqual([false, true]);
  expect(onlyPixelIn(asUsdz)).toEqual([10, 90, 250, 0]);
});
