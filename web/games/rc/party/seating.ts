// Each round is a new page, and so is a reload. This keeps who sat where, so that nobody gets another's car.
import type { Hud } from '#wasm/rc.js';
import { readInTab, writeInTab } from '#web/shell/tab-storage.ts';

const name = 'rc.seats';

/** Each seat's controller, in order. */
export type Seating = (number | undefined)[];

export const storedSeating = (): Seating =>
  (readInTab(name) ?? '').split(',').map((word) => (word === '' ? undefined : Number(word)));

/** A pad keeps its place while it is away, since it may not have arrived yet. `keys` are always there, if they play. */
export function keepSeating({ panels }: Hud, keys: number[]): void {
  const seated = panels.map(({ pad }) => pad);
  const seating = storedSeating().map((pad) => (seated.includes(pad) || keys.includes(pad ?? NaN) ? undefined : pad));
  for (const { player, pad } of panels) seating[player] = pad ?? seating[player];
  writeInTab(name, seating.join());
}
