// Best results and their ghosts, between the browser's storage and the module, which decides what is best.
import type { Entry, Game, Win } from '#wasm/rc.js';
import { BestRun } from '#web/shell/best-run.ts';
import { Observable } from '#web/shell/observable.ts';
import { Slot } from '#web/shell/storage.ts';
import { leaveSummary } from '#web/shell/summary.ts';

import { bestIn, summaryOf } from './stored.ts';

const slotOf = (mode: string): Slot => new Slot(`rc.best.${mode}`, { isProgress: true });

/** What a driver needs of whatever keeps its player's results. */
export type RecordKeeper = Pick<Records, 'menu' | 'isUnsaved' | 'sync' | 'keep' | 'bestRun'>;

export class Records {
  readonly menu: Observable<Entry[]>;
  /** Whether a win could not be stored. It still counts until the page closes. */
  readonly isUnsaved = new Observable(false);
  readonly #game: Game;
  readonly #runs = new Map<string, BestRun>();

  constructor(game: Game) {
    this.#game = game;
    this.menu = new Observable(game.menu());
    for (const { id } of this.#challenges())
      this.#runs.set(id, new BestRun(`rc.run.${id}`, (run) => game.offerGhost(id, run)));
    this.sync();
  }

  /** Reads the stored records, which another tab may have improved. */
  readonly sync = (): void => {
    for (const { id } of this.#challenges()) {
      const stored = slotOf(id).read();
      const best = stored.state === 'found' ? bestIn(stored.data) : undefined;
      if (best) this.#game.offerBest(id, best);
      this.#runs.get(id)?.sync();
    }
    this.menu.value = this.#game.menu();
  };

  keep({ mode, run }: Win): void {
    this.sync();
    const best = this.#challenges().find(({ id }) => id === mode)?.best;
    if (!best || !slotOf(mode).write(best)) this.isUnsaved.value = true;
    this.#runs.get(mode)?.offer(run);
    leaveSummary('rc', summaryOf(Slot.namesUnder('rc.'), this.#challenges().length));
  }

  bestRun(mode: string): Uint8Array<ArrayBuffer> | undefined {
    return this.#runs.get(mode)?.bytes;
  }

  #challenges(): Entry[] {
    return this.menu.value.filter(({ isChallenge }) => isChallenge);
  }
}
