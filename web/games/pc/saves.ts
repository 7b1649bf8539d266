// How an import merges PC's saves.
import type { MainModule, PcCareer, PcRound, Score } from '#wasm/saves.js';
import { bytesOf } from '#web/shell/packed-text.ts';
import { conflict, type GameSaves } from '#web/shell/save-kind.ts';

import { scoreIn } from './stored.ts';

/** Two that were both played cannot be merged. */
function keepPlayed(read: (data: unknown) => { isPlayed: boolean } | undefined) {
  return (mine: unknown, theirs: unknown): unknown => {
    if (!read(theirs)?.isPlayed) return mine;
    return read(mine)?.isPlayed ? conflict : theirs;
  };
}

export function pcSaves(rules: MainModule): GameSaves {
  const roundIn = (data: unknown): PcRound | undefined => rules.pcRoundIn(bytesOf(data) ?? '');
  const careerIn = (data: unknown): PcCareer | undefined => rules.pcCareerIn(bytesOf(data) ?? '');
  return {
    game: 'pc',
    kinds: [
      {
        names: /^pc\.best\.(.+)/,
        label: (id) => `PC: best in ${rules.pcBestName(id)}`,
        describe(data) {
          const score = scoreIn(data, (stars, seconds) => rules.pcScoreFrom(stars, seconds));
          return score && rules.pcScoreText(score);
        },
        merge: (mine, theirs) => (rules.pcBeats(theirs as Score, mine as Score) ? theirs : mine),
      },
      {
        names: /^pc\.round$/,
        label: () => 'PC: the round in play',
        describe: (data) => roundIn(data)?.name,
        merge: keepPlayed(roundIn),
      },
      {
        names: /^pc\.career$/,
        label: () => 'PC: the career',
        describe: (data) => careerIn(data)?.summary,
        merge: keepPlayed(careerIn),
      },
    ],
  };
}
