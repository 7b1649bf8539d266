// How an import merges the exhibits' saves.
import type { GameSaves } from '#web/shell/save-kind.ts';

const partsIn = (data: unknown): Set<unknown> => new Set(Array.isArray(data) ? data : []);

export const exhibitSaves = (): GameSaves => ({
  game: 'exhibit',
  kinds: [
    {
      names: /^exhibit\.(.+)\.opened$/,
      label: (id) => `Exploded view of the ${id === 'pc' ? 'PC' : id}: parts opened`,
      describe: (data) => (Array.isArray(data) ? String(partsIn(data).size) : undefined),
      merge(mine, theirs) {
        const both = new Set([...partsIn(mine), ...partsIn(theirs)]);
        return both.size > partsIn(mine).size ? [...both] : mine;
      },
    },
  ],
});
