// Photographs each of RC's tracks, for its card.
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';

import { openTrackGallery, shotFrom } from './track-gallery.ts';

const size = { width: 480, height: 270 };
const mostBytes = 24_000;

/** Of each track's landmark, as `./yard track-sheet --view` takes them. A track that has none is shown from above. */
const views: Partial<Record<string, string>> = {
  'rainbow-eight': '2,10,24:-17,1,2',
  'stock-take': '21,7,-15:-2,7,-7',
  'top-shelf': '-13,11,23:5,4,7',
  'stunt-show': '-27,7,34:-6,3,24',
  'spilt-milk': '-14,9,18:0,0,0',
  'table-manners': '20,15,24:34,7,0',
  'cat-nap': '2,11,4:10,1,21',
  'washing-up': '-22,15,-20:-2,9,-33',
  'vegetable-rally': '30,8,35:8,2,29',
  'pond-hopper': '-45,9,1:-27,0,19',
  'toadstool-twist': '-24,10,14:-4,4,-1',
  'sunset-skyway': '-26,15,-8:-10,8,11',
};

/** Runs in the page. Gives the best JPEG that fits. */
async function shrink({ url, width, height, limit }: typeof size & { url: string; limit: number }): Promise<number[]> {
  const large = Object.assign(new Image(), { src: url });
  await large.decode();
  const small = new OffscreenCanvas(width, height);
  const context = small.getContext('2d');
  if (!context) throw new Error('There is no canvas to draw on.');
  context.imageSmoothingQuality = 'high';
  context.drawImage(large, 0, 0, width, height);
  for (let quality = 0.85; ; quality -= 0.05) {
    const file = await small.convertToBlob({ type: 'image/jpeg', quality });
    if (file.size <= limit || quality < 0.3) return [...new Uint8Array(await file.arrayBuffer())];
  }
}

// Half as many pixels again as are kept, which smooths thin things.
const gallery = await openTrackGallery(1.5 * size.width, 1.5 * size.height, 'high');
try {
  mkdirSync('content/rc/pictures', { recursive: true });
  for (const file of readdirSync('content/rc/tracks')) {
    const id = file.replace(/^\d+-|\.json$/g, '');
    await gallery.open(`content/rc/tracks/${file}`, { car: '', cars: 1, takesShortcuts: false });
    const view = views[id];
    const picture = await gallery.draw(view === undefined ? { kind: 'plan' } : shotFrom('free', view));
    if (!picture) throw new Error(`${file} was not drawn.`);
    const bytes = await gallery.page.evaluate(shrink, { ...size, url: picture.url, limit: mostBytes });
    writeFileSync(`content/rc/pictures/${id}.jpg`, Uint8Array.from(bytes));
    console.log(`${id}: ${String(bytes.length)} bytes`);
  }
} finally {
  await gallery.close();
}
