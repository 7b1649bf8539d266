// How an import merges PC's saves.
import type { MainModule, PcRound, Score } from '#wasm/saves.js';
import { bytesOf } from '#web/shell/packed-text.ts';
import { conflict, type GameSaves } from '#web/shell/save-kind.ts';

import { scoreIn } from './stored.ts';

export function pcSaves(rules: MainModule): GameSaves {
  const roundIn = (data: unknown): PcRound | undefined => rules.pcRoundIn(bytesOf(data) ?? '');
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
        merge(mine, theirs) {
          if (!roundIn(theirs)?.isPlayed) return mine;
          return roundIn(mine)?.isPlayed ? conflict : theirs;
        },
      },
    ],
  };
}
