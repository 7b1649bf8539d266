// What an edit costs in the builder's module, on maps of 200 and 2,000 items.
import createBuilder from '#wasm/builder.js';
import { orThrow } from '#web/shell/loading.ts';

import { startInNode } from '../tools/park-module.ts';
import type { Benchmark, Figure } from './figure.ts';
import { timed } from './timing.ts';

const runs = 101;
const builder = await startInNode(createBuilder, 'builder');

/** Roads that all touch, in a block, and props beside them. Most lie outside the zone, so each has its advisory. */
function crowdedMap(items: number, roadShare: number): string {
  const lot = JSON.parse(builder.emptyLot()) as { surfaces: unknown[] };
  const count = items - lot.surfaces.length;
  const roads = Array.from({ length: Math.round(count * roadShare) }, (_, index) => ({
    id: `road-${String(index + 1)}`,
    asset: 'roadCrossroad',
    cell: [index % 45, 4 + Math.floor(index / 45)],
    rotation: 0,
  }));
  const objects = Array.from({ length: count - roads.length }, (_, index) => ({
    id: `sedan-${String(index + 1)}`,
    asset: 'sedan',
    position: [-20 - 3 * (index % 45), 0, 5 * Math.floor(index / 45)],
    heading: 0,
    body: 'static',
  }));
  return JSON.stringify({ ...lot, roads, objects, playableZone: { x: 0, z: 0, width: 30, length: 30 } });
}

function measure(mix: string, roadShare: number, items: number): Figure[] {
  const draft = orThrow(builder.openDraft(crowdedMap(items, roadShare)));
  const time = (work: string, run: (index: number) => unknown): Figure =>
    timed(`Builder, ${mix} of ${String(items)}: ${work}`, runs, run);
  const timeEdit = (work: string): Figure => ({
    ...time(work, (index) => {
      const before = draft.revision();
      draft.perform(index % 2 === 0 ? 'up' : 'down');
      if (draft.revision() === before) throw new Error(`Nothing moved: ${draft.status().text}`);
    }),
    ceiling: 8,
  });
  draft.select('road-1');
  const figures = [timeEdit('move one')];
  draft.perform('selectAll');
  figures.push(timeEdit('move all'));
  draft.select('road-1');
  figures.push(
    time('describe it for the panels', () => builder.stateOf(draft)),
    time('write it for saving', () => draft.saved().length),
  );
  draft.delete();
  return figures;
}

export const benchmarks: Benchmark[] = Object.entries({ town: 0.25, roads: 1 }).map(([mix, roadShare]) => ({
  name: `builder_${mix}`,
  measure: () => [200, 2000].flatMap((items) => measure(mix, roadShare, items)),
}));
