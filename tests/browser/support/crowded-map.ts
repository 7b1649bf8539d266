// The largest map allowed, with every asset of the catalogue in it.
import { readFileSync } from 'node:fs';

import createGallery from '#wasm/gallery.js';
import { startModule } from '#web/shell/loading.ts';

import { startPark } from '../../../tools/park-module.ts';
import { fromRoot } from './files.ts';
import { laneWith } from './maps.ts';

const maxItems = 2000;
/** In road cells of 5 m. The widest tile takes three. */
const pitch = 3;
const side = 12;

const road = (asset: string, id: string, cell: number[]) => ({ id, asset, cell, rotation: 0 });
const object = (asset: string, id: string, [x, z]: number[], body?: string) => ({
  id,
  asset,
  position: [5 * x, 0, 5 * z],
  heading: 0,
  body,
});

export async function crowdedMap() {
  const code = await WebAssembly.compile(readFileSync(fromRoot('build/wasm/bin/gallery.wasm')));
  const assets = (await startModule(createGallery, code)).assetIds().trim().split(' ');
  const module = await startPark();
  const accepts = (changes: object) => typeof module.loadCourse(JSON.stringify(laneWith(changes))) !== 'string';

  // Only the catalogue knows how an asset may be placed, so each way is tried.
  const tiles = assets.filter((asset) => accepts({ roads: [road(asset, 'it', [0, 0])] }));
  const things = assets.flatMap((asset) =>
    ['static', 'dynamic', undefined]
      .filter((body) => accepts({ objects: [object(asset, 'it', [0, 0], body)] }))
      .map((body) => ({ asset, body })),
  );

  const placeOf = (index: number, perSide: number) =>
    [index % perSide, Math.floor(index / perSide)].map((step) => (step / perSide - 0.5) * side * pitch);
  const roads = tiles.map((asset, index) => road(asset, `r${index}`, placeOf(index, side).map(Math.round)));
  const objects = Array.from({ length: maxItems - 1 - roads.length }, (_, index) => {
    const { asset, body } = things[index % things.length];
    return object(asset, `o${index}`, placeOf(index, 45), body);
  });
  const map = laneWith({
    roads,
    objects,
    surfaces: [{ ...laneWith().surfaces[0], size: [300, 0.5, 300] }],
    // The briefing's view holds both of these, and so everything between them.
    spawn: { position: [-130, 0, -130], heading: 45 },
    bay: { x: 130, z: 130, width: 5, length: 8, heading: 0 },
  });
  return { map, assetCount: tiles.length + things.length };
}
