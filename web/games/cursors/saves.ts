// How an import merges Cursors' saves.
import type { MainModule } from '#wasm/saves.js';
import type { GameSaves } from '#web/shell/save-kind.ts';

import { levelsIn, summaryOf } from './stored.ts';

export const cursorsSaves = (rules: MainModule): GameSaves => ({
  game: 'cursors',
  kinds: [
    {
      names: /^cursors\.completed$/,
      label: () => 'Cursors: levels',
      describe(data) {
        const levels = levelsIn(data);
        return levels && summaryOf(rules, levels, rules.cursorsLevelCount()).text;
      },
      merge(mine, theirs) {
        const own = rules.cursorsMergeCompleted(levelsIn(mine) ?? [], []);
        const both = rules.cursorsMergeCompleted(own, levelsIn(theirs) ?? []);
        return both.length > own.length ? both : mine;
      },
    },
  ],
  summarise: (dataOf) => summaryOf(rules, levelsIn(dataOf('cursors.completed')) ?? [], rules.cursorsLevelCount()),
});
