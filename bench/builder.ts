// What an edit costs in the builder's module, on maps of 200 and 2,000 items.
import createBuilder from '#wasm/builder.js';
import { orThrow } from '#web/shell/loading.ts';

import { startInNode } from '../tools/park-module.ts';
import { report } from './report.ts';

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

for (const [mix, roadShare] of Object.entries({ town: 0.25, roads: 1 })) {
  for (const items of [200, 2000]) {
    const draft = orThrow(builder.openDraft(crowdedMap(items, roadShare)));
    const time = (name: string, work: (run: number) => unknown): void => {
      report(`builder_${name}/${mix}/${String(items)}`, runs, work);
    };
    const timeEdit = (name: string, edit: (run: number) => void): void => {
      time(name, (run) => {
        const before = draft.revision();
        edit(run);
        if (draft.revision() === before) throw new Error(`${name} changed nothing: ${builder.stateOf(draft).status}`);
      });
    };
    const nudge = (run: number): void => {
      draft.perform(run % 2 === 0 ? 'up' : 'down');
    };
    draft.select('road-1');
    timeEdit('move_one', nudge);
    draft.perform('selectAll');
    timeEdit('move_all', nudge);
    draft.select('road-1');
    time('list_for_page', () => builder.stateOf(draft));
    time('write_for_saving', () => draft.saved().length);
    draft.delete();
  }
}
