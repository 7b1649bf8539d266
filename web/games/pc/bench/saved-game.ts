// A game in storage. Every tab plays the same one, so none can try a move that another does not pay for.
import { bytesIn, toBase64 } from '#web/shell/packed-text.ts';
import type { Slot } from '#web/shell/storage.ts';

interface Game {
  save(): Uint8Array;
  /** Gives the reason if it cannot, and then changes nothing. */
  load(bytes: Uint8Array): string | undefined;
  isFromLaterRelease(bytes: Uint8Array): boolean;
}

export class SavedGame {
  /** Such a save is never written over. */
  isFromLaterRelease = false;

  readonly #slot: Slot;
  readonly #game: Game;
  /** What the slot held when this tab last read or wrote it. */
  #seen: string | undefined;

  constructor(slot: Slot, game: Game) {
    this.#slot = slot;
    this.#game = game;
  }

  /** Whether storage holds something that this tab has not read. */
  hasChanged(): boolean {
    return this.#slot.text() !== this.#seen;
  }

  /** Gives whether there was a game to load, or the reason why it could not be. */
  load(): boolean | string {
    this.#seen = this.#slot.text();
    const bytes = bytesIn(this.#slot);
    const hasBytes = typeof bytes === 'object';
    this.isFromLaterRelease = hasBytes
      ? this.#game.isFromLaterRelease(bytes)
      : this.#slot.read().state === 'fromLaterRelease';
    return hasBytes ? (this.#game.load(bytes) ?? true) : (bytes ?? false);
  }

  /** Returns whether it could. */
  save(): boolean {
    const isSaved = !this.isFromLaterRelease && this.#slot.write(toBase64(this.#game.save()));
    this.#seen = this.#slot.text();
    return isSaved;
  }
}
