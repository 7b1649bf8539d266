// What an edit costs in the track editor's module, models included, on the largest track that a file may hold.
import createEditor from '#wasm/track_editor.js';
import { orThrow } from '#web/shell/loading.ts';

import { startInNode } from '../tools/park-module.ts';
import type { Benchmark, Figure } from './figure.ts';
import { timed } from './timing.ts';

const runs = 101;
const editor = await startInNode(createEditor, 'track_editor');

/** 120 points and just under 1,000 m, four times round the shop and over itself, with 4 shortcuts and 150 props. */
function largestTrack(): string {
  const points = Array.from({ length: 120 }, (_, index) => {
    const share = (index / 120) * 2 * Math.PI;
    const radius = 37 + 6 * Math.cos(share);
    const at = [radius * Math.sin(4 * share), 3 - 3 * Math.cos(share + 0.4), 0.98 * radius * Math.cos(4 * share)];
    return { at, bank: index % 3 === 1 ? 20 : 0 };
  });
  const shortcuts = [10, 40, 70, 100].map((from) => ({ from, to: from + 2, width: 2 }));
  const props = Array.from({ length: 150 }, (_, index) => ({
    kind: index % 3 === 0 ? 'cubes' : 'carton',
    at: [6 * (index % 15) - 42, 0, 7 * Math.floor(index / 15) - 32],
  }));
  return JSON.stringify({ ...(JSON.parse(editor.newTrack()) as object), closed: true, points, shortcuts, props });
}

function measure(): Figure[] {
  const draft = orThrow(editor.openDraft(largestTrack()));
  const canvas = new editor.Canvas();
  // All that the page does between a key and its drawing.
  const timeEdit = (work: string): Figure => {
    do canvas.update(draft);
    while (canvas.isBuilding());
    const figure = timed(`Track editor, largest track: ${work}`, runs, (index) => {
      const before = draft.revision();
      draft.perform(index % 2 === 0 ? 'up' : 'down');
      if (draft.revision() === before) throw new Error(`Nothing moved: ${draft.status().text}`);
      draft.saved();
      editor.stateOf(draft);
      canvas.update(draft);
    });
    return { ...figure, ceiling: 8 };
  };
  draft.focus(0, 25);
  const figures = [timeEdit('move a point')];
  draft.perform('selectAll');
  figures.push(timeEdit('move all'));
  canvas.delete();
  draft.delete();
  return figures;
}

export const benchmarks: Benchmark[] = [{ name: 'track_editor', measure }];
