// The session in storage. Every tab plays the same one, so none can try a move that another does not pay for.
import type { MainModule, Session } from '#wasm/pc.js';
import { bytesIn, toBase64 } from '#web/shell/packed-text.ts';
import { Slot } from '#web/shell/storage.ts';

export class SavedRound {
  readonly #slot = new Slot('pc.round');
  readonly #module: MainModule;
  readonly #session: Session;
  /** What the slot held when this tab last read or wrote it. */
  #seen: string | undefined;
  #isFromLaterRelease = false;

  constructor(module: MainModule, session: Session) {
    this.#module = module;
    this.#session = session;
  }

  /** Whether storage holds something that this tab has not read. */
  hasChanged(): boolean {
    return this.#slot.text() !== this.#seen;
  }

  /** Gives whether there was a round to load, or the reason why it could not be. */
  load(): boolean | string {
    this.#seen = this.#slot.text();
    const bytes = bytesIn(this.#slot);
    this.#isFromLaterRelease = typeof bytes === 'object' && this.#module.isFromLaterRelease(bytes);
    if (typeof bytes !== 'object') return bytes ?? false;
    return this.#session.load(bytes, Date.now()) ?? true;
  }

  /** Returns whether it could. */
  save(): boolean {
    const isSaved = !this.#isFromLaterRelease && this.#slot.write(toBase64(this.#session.save(Date.now())));
    this.#seen = this.#slot.text();
    return isSaved;
  }
}
