// How an import merges RC's saves.
import type { MainModule } from '#wasm/saves.js';
import { draftSaves } from '#web/shell/editor/draft-saves.ts';
import { bytesOf } from '#web/shell/packed-text.ts';
import type { GameSaves } from '#web/shell/save-kind.ts';

import { bestIn, summaryOf } from './stored.ts';
import { trackSaves } from './tracks/saves.ts';

const none = { steps: 0, score: 0 };

export function rcSaves(rules: MainModule): GameSaves {
  const challenges = rules.rcChallenges();
  const nameOf = (id: string): string => challenges.find((challenge) => challenge.id === id)?.name ?? id;
  const ofChallenges = (kind: string): RegExp =>
    new RegExp(`^rc\\.${kind}\\.(${challenges.map(({ id }) => id).join('|')})$`);
  const timeOf = (data: unknown, id: string): string | undefined => rules.rcBestTime(id, bestIn(data) ?? none);
  const racing = trackSaves(rules);
  const counted = [...challenges.map(({ id }) => `rc.best.${id}`), ...racing.countedNames];
  return {
    game: 'rc',
    kinds: [
      {
        names: ofChallenges('best'),
        label: (id) => `RC: best in ${nameOf(id)}`,
        describe: timeOf,
        merge: (mine, theirs, id) =>
          rules.rcBestBeats(id, bestIn(theirs) ?? none, bestIn(mine) ?? none) ? theirs : mine,
      },
      {
        names: ofChallenges('run'),
        label: (id) => `RC: ghost in ${nameOf(id)}`,
        describe: (data) => rules.rcRunTime(bytesOf(data) ?? ''),
        merge: (mine, theirs, id) =>
          rules.rcRunOutranks(id, bytesOf(theirs) ?? '', bytesOf(mine) ?? '') ? theirs : mine,
      },
      ...racing.kinds,
      draftSaves('rc', 'RC: track draft'),
    ],
    summarise: (dataOf) => summaryOf(counted.filter(dataOf), challenges.length),
  };
}
