// Draws views of one of RC's tracks side by side, for judging it by eye, and prints what each costs.
import { parseArgs } from 'node:util';

import { openTrackGallery, type Quality, type Shot, shotFrom } from './track-gallery.ts';

const usage = `Usage: ./yard track-sheet TRACK [OPTION...]

  --places N          views from the driver's camera, evenly round the lap (5, unless other views are asked for)
  --at LIST           more of those, at these metres along the lap, such as 40,62
  --above             the whole venue with no roof; +X is to the right and +Z down (if no view is asked for)
  --view=EYE:TARGET   from any place, such as --view=-10,4,20:0,0,0; it may be repeated
  --close=EYE:TARGET  the same, in the axes of the driver's car, whose nose is toward +Z
  --shortcuts         the driver takes them
  --car ID            the driver's (the track's own)
  --cars N            in the race, from 1 to 8 (1)
  --quality LEVEL     low, medium or high (high)
  --width PIXELS      of one picture, which is 16:9 (640)
  --columns N         pictures in a row (3)
  --output FILE       a .png or .jpg file (build/track-sheet.png)`;

const { values: options, positionals: files } = parseArgs({
  allowPositionals: true,
  options: {
    places: { type: 'string' },
    at: { type: 'string' },
    above: { type: 'boolean', default: false },
    view: { type: 'string', multiple: true, default: [] },
    close: { type: 'string', multiple: true, default: [] },
    shortcuts: { type: 'boolean', default: false },
    car: { type: 'string', default: '' },
    cars: { type: 'string', default: '1' },
    quality: { type: 'string', default: 'high' },
    width: { type: 'string', default: '640' },
    columns: { type: 'string', default: '3' },
    output: { type: 'string', default: 'build/track-sheet.png' },
    help: { type: 'boolean', default: false },
  },
});

/** Each with its caption. The plan is last, since it is lit afresh. */
function shotsOf(lapMetres: number): [string, Shot][] {
  const { places, at, above, view, close } = options;
  const isDefault = !places && !at && !above && view.length + close.length === 0;
  const count = isDefault ? 5 : Number(places ?? 0);
  const stops = Array.from({ length: count }, (_, place) => Math.round((lapMetres * place) / count))
    .concat(at?.split(',').map(Number) ?? [])
    .sort((a, b) => a - b);
  const shots = [
    ...stops.map((stop): [string, Shot] => [`${String(stop)} m`, { kind: 'driver', lapMetres: stop }]),
    ...close.map((text): [string, Shot] => [text, shotFrom('car', text)]),
    ...view.map((text): [string, Shot] => [text, shotFrom('free', text)]),
  ];
  return above || isDefault ? [...shots, ['above', { kind: 'plan' }]] : shots;
}

async function drawSheet(file: string): Promise<void> {
  const width = Number(options.width);
  const gallery = await openTrackGallery(width, Math.round((width * 9) / 16), options.quality as Quality);
  try {
    const entries = { car: options.car, cars: Number(options.cars), takesShortcuts: options.shortcuts };
    const { name, lapM, buildMs } = await gallery.open(file, entries);
    console.log(`${name}: a lap of ${lapM.toFixed(0)} m; its scene was built in ${buildMs.toFixed(0)} ms`);
    const figures: string[] = [];
    for (const [label, shot] of shotsOf(lapM)) {
      const picture = await gallery.draw(shot);
      const cost = picture && `${String(picture.triangles)} triangles, ${String(picture.drawCalls)} draw calls`;
      const caption = `${label}: ${cost ?? 'the driver did not get there'}`;
      console.log(caption);
      if (picture) figures.push(`<div><img src="${picture.url}"><br>${caption}</div>`);
    }
    const columns = Math.min(Number(options.columns), figures.length);
    await gallery.page.setContent(`<main style="display: inline-grid; gap: 2px; font: 12px/20px sans-serif;
      grid: auto-flow / repeat(${String(columns)}, ${String(width)}px)">${figures.join('')}</main>`);
    await gallery.page.locator('main').screenshot({ path: options.output });
    console.log(options.output);
  } finally {
    await gallery.close();
  }
}

if (options.help || files[0] === undefined) console.log(usage);
else await drawSheet(files[0]);
