// A save that only ever improves. It follows other tabs, and lasts as long as the page if it cannot be stored.
import { Observable } from '#web/shell/observable.ts';
import { Slot, type Stored } from '#web/shell/storage.ts';

import type { Format } from './stored.ts';

export class MergedSave<Data> extends Observable<Data | undefined> {
  readonly #slot: Slot;
  readonly #format: Format<Data>;

  constructor(name: string, format: Format<Data>) {
    super(undefined);
    this.#slot = new Slot(name, { isProgress: true });
    this.#format = format;
    this.#slot.watch(this.#takeIn);
  }

  /** Returns whether the outcome is now stored. */
  offer(data: Data): boolean {
    this.#takeIn(this.#slot.read());
    this.value = this.value === undefined ? data : this.#format.merge(data, this.value);
    return this.#slot.write(this.value);
  }

  readonly #takeIn = (stored: Stored): void => {
    if (stored.state !== 'found' || !this.#format.holds(stored.data)) return;
    this.value = this.value === undefined ? stored.data : this.#format.merge(this.value, stored.data);
  };
}
