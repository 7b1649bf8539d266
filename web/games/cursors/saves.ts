// How an import merges Cursors' saves.
import type { MainModule } from '#wasm/saves.js';
import type { GameSaves } from '#web/shell/save-kind.ts';

import { levelsIn, summaryOf, union } from './stored.ts';

export const cursorsSaves = (rules: MainModule): GameSaves => ({
  game: 'cursors',
  kinds: [
    {
      names: /^cursors\.completed$/,
      label: () => 'Cursors: levels',
      describe(data) {
        const levels = levelsIn(data);
        return levels && summaryOf(levels, rules.cursorsLevelCount()).text;
      },
      merge(mine, theirs) {
        const own = union(levelsIn(mine) ?? [], []);
        const both = union(own, levelsIn(theirs) ?? []);
        return both.length > own.length ? both : mine;
      },
    },
  ],
  summarise: (dataOf) => summaryOf(levelsIn(dataOf('cursors.completed')) ?? [], rules.cursorsLevelCount()),
});
