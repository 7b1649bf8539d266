// The best run of one level or challenge, kept to be raced and sent. It has a slot of its own, so that running out of
// room never costs a record.
import { bytesIn, toBase64 } from './packed-text.ts';
import { Slot } from './storage.ts';

type Run = Uint8Array<ArrayBuffer>;

/** Those that storage had no room for, by their slots' names. They last as long as the page. */
const unsaved = new Map<string, Run>();

export class BestRun {
  /** The last run that the game took as its best. */
  bytes: Run | undefined;

  readonly #slot: Slot | undefined;
  readonly #offerGhost: (run: Run) => boolean;

  /** With no name it is not stored. `offerGhost` returns whether the game took the run as its best. */
  constructor(slotName: string | undefined, offerGhost: (run: Run) => boolean) {
    this.#slot = slotName === undefined ? undefined : new Slot(slotName, { isProgress: true });
    this.#offerGhost = offerGhost;
    this.sync();
  }

  /** Reads the stored run, which another tab may have improved. */
  sync(): void {
    if (!this.#slot) return;
    for (const run of [bytesIn(this.#slot), unsaved.get(this.#slot.name)])
      if (run instanceof Uint8Array && this.#offerGhost(run)) this.bytes = run;
  }

  /** Stores the best even if that is an earlier run, for which there may be room by now. */
  offer(run: Run): void {
    this.sync();
    if (this.#offerGhost(run)) this.bytes = run;
    if (!this.#slot || !this.bytes) return;
    if (this.#slot.write(toBase64(this.bytes))) unsaved.delete(this.#slot.name);
    else unsaved.set(this.#slot.name, this.bytes);
  }
}
