// How an import merges Park's saves.
import catalogue from 'virtual:park-levels';

import type { MainModule, Progress } from '#wasm/saves.js';
import { draftSaves } from '#web/shell/editor/draft-saves.ts';
import { bytesOf } from '#web/shell/packed-text.ts';
import { type GameSaves, type SaveKind } from '#web/shell/save-kind.ts';

import { campaignOf, type Level } from './level.ts';
import { summaryOf } from './records.ts';

const levelOf = (id: string): Level | undefined => catalogue.levels.find((level) => level.id === id);

/** Undefined if one of them cannot be read. */
function together(rules: MainModule, ...saves: unknown[]): { save: string; progress: Progress } | undefined {
  const campaign = campaignOf(rules, catalogue.levels);
  const areSound = saves.every((data) => campaign.merge(JSON.stringify(data ?? null)) === undefined);
  const merged = { save: campaign.save(), progress: campaign.progress() };
  campaign.delete();
  return areSound ? merged : undefined;
}

const records = (rules: MainModule): SaveKind => ({
  names: /^park\.records$/,
  label: () => 'Park: records',
  describe(data) {
    const progress = together(rules, data)?.progress;
    const points = progress?.levels.reduce((sum, { best = 0 }) => sum + best, 0);
    return progress && `${summaryOf(progress).text} · ${String(points)} points`;
  },
  merge(mine, theirs): unknown {
    const both = together(rules, mine, theirs)?.save;
    return both === undefined || both === together(rules, mine)?.save ? mine : JSON.parse(both);
  },
});

const runs = (rules: MainModule, fingerprintOf: (id: string) => string): Pick<SaveKind, 'describe' | 'merge'> => ({
  describe(data) {
    const score = rules.parkRunScore(bytesOf(data) ?? '');
    return score === undefined ? undefined : `${String(score)} points`;
  },
  merge: (mine, theirs, id) =>
    rules.parkRunOutranks(bytesOf(theirs) ?? '', bytesOf(mine) ?? '', fingerprintOf(id)) ? theirs : mine,
});

export const parkSaves = (rules: MainModule): GameSaves => ({
  game: 'park',
  kinds: [
    records(rules),
    {
      names: /^park\.run\.(.*)/s,
      label: (id) => `Park: ghost in ${levelOf(id)?.name ?? id}`,
      ...runs(rules, (id) => levelOf(id)?.fingerprint ?? ''),
    },
    { names: /^park\.library-run\./, label: () => 'Park: ghost in a library map', ...runs(rules, () => '') },
    draftSaves('park', 'Park: map draft'),
  ],
  summarise(dataOf) {
    const progress = together(rules, dataOf('park.records'))?.progress;
    return progress && summaryOf(progress);
  },
});
