// The career in storage. One that cannot be read is kept, until the player asks for a new one, and then a copy is.
import type { Career, MainModule } from '#wasm/pc_career.js';
import { Observable } from '#web/shell/observable.ts';
import { browserOnlyPrefix, Slot } from '#web/shell/storage.ts';

import { SavedGame } from '../bench/saved-game.ts';

/** Why what is being played is not in storage. */
export type SaveTrouble = { kind: 'damaged'; reason: string } | { kind: 'fromLaterRelease' | 'unwritable' };

const copyPrefix = `${browserOnlyPrefix}pc-career-copy.`;

export class SavedCareer {
  readonly trouble = new Observable<SaveTrouble | undefined>(undefined);

  readonly #slot = new Slot('pc.career', { isProgress: true });
  readonly #saved: SavedGame;

  constructor(module: MainModule, career: Career) {
    this.#saved = new SavedGame(this.#slot, {
      save: () => career.save(),
      load: (bytes) => career.load(bytes),
      isFromLaterRelease: (bytes) => module.isFromLaterRelease(bytes),
    });
  }

  hasChanged(): boolean {
    return this.#saved.hasChanged();
  }

  load(): void {
    const loaded = this.#saved.load();
    if (this.#saved.isFromLaterRelease) this.trouble.value = { kind: 'fromLaterRelease' };
    else this.trouble.value = typeof loaded === 'string' ? { kind: 'damaged', reason: loaded } : undefined;
  }

  /** Returns whether it could. */
  save(): boolean {
    const { value } = this.trouble;
    if (value && value.kind !== 'unwritable') return false;
    const isSaved = this.#saved.save();
    this.trouble.value = isSaved ? undefined : { kind: 'unwritable' };
    return isSaved;
  }

  /** Lets a damaged save be written over, once a copy of it is safe. Returns false if there is no room for that. */
  setDamagedAside(): boolean {
    if (this.trouble.value?.kind !== 'damaged') return true;
    const taken = Slot.namesUnder(copyPrefix);
    let number = 1;
    while (taken.includes(copyPrefix + String(number))) ++number;
    if (!new Slot(copyPrefix + String(number)).put(this.#slot.text())) return false;
    this.trouble.value = undefined;
    return true;
  }
}
