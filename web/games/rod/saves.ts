// How an import merges Rod's saves.
import type { MainModule } from '#wasm/saves.js';
import { bytesOf } from '#web/shell/packed-text.ts';
import type { GameSaves } from '#web/shell/save-kind.ts';

import { lapTime, summaryOf } from './text.ts';

export const rodSaves = (rules: MainModule): GameSaves => ({
  game: 'rod',
  kinds: [
    {
      names: /^rod\.garage$/,
      label: () => 'Rod: the car',
      describe(data) {
        const car = rules.rodInGarage(bytesOf(data) ?? '');
        return car && `${String(car.fitted)} parts fitted, with ${car.engine || 'no engine'}`;
      },
    },
    {
      names: /^rod\.lap$/,
      label: () => 'Rod: best lap',
      describe(data) {
        const seconds = rules.rodLapSeconds(bytesOf(data) ?? '');
        return seconds === undefined ? undefined : lapTime(seconds);
      },
      merge: (mine, theirs) => (rules.rodLapOutranks(bytesOf(theirs) ?? '', bytesOf(mine) ?? '') ? theirs : mine),
    },
  ],
  summarise(dataOf) {
    const car = rules.rodInGarage(bytesOf(dataOf('rod.garage')) ?? '') ?? rules.rodAsFound();
    return summaryOf(car.missing, rules.rodLapSeconds(bytesOf(dataOf('rod.lap')) ?? ''));
  },
});
