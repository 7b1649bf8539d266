// The career in storage. One that cannot be read stays until the player asks for a new one.
import type { Career, MainModule } from '#wasm/pc_career.js';
import { Observable } from '#web/shell/observable.ts';
import { nameBeside, spareName } from '#web/shell/spare-names.ts';
import { Slot } from '#web/shell/storage.ts';

import { SavedGame } from '../bench/saved-game.ts';

/** Why what is being played is not in storage. */
export type SaveTrouble = { kind: 'damaged'; reason: string } | { kind: 'fromLaterRelease' | 'unwritable' };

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

  /** Copies what is stored to the spare saves, so that it may be written over. Returns false if there is no room. */
  setAside(): boolean {
    const text = this.#slot.text();
    if (text === undefined || this.#saved.isFromLaterRelease) return true;
    let spare = new Slot(spareName(this.#slot.name));
    while (spare.text() !== undefined) spare = new Slot(nameBeside(spare.name));
    if (!spare.write(text)) return false;
    this.trouble.value = undefined;
    return true;
  }
}
