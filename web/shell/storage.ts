// What a game keeps in the browser. Storage may be forbidden, full, or written by another tab at any time.
import { decodeSave, encodeSave, type Stored } from './save-format.ts';

export { isRecord, type Stored } from './save-format.ts';

const keyPrefix = 'tinkeryard.';

/** Starts the name of a slot that is about this browser, not its player, and so is never exported. */
export const browserOnlyPrefix = 'browser.';

/** Calls back whenever another tab may have written. The key is given if it is known. */
export function watchOtherTabs(listener: (key?: string) => void): void {
  addEventListener('storage', ({ key }) => {
    listener(key ?? undefined);
  });
  // A page restored from the back-forward cache has missed every storage event.
  addEventListener('pageshow', () => {
    listener();
  });
}

/** A browser tells only the other tabs of a write. This tells whatever is watching in this one. */
export function noticeOwnWrites(): void {
  dispatchEvent(new StorageEvent('storage'));
}

/** The window hears this whenever a slot that holds progress is found or written. */
export const progressStored = 'tinkeryard-progress';

/** One named, versioned piece of JSON. */
export class Slot {
  readonly name: string;
  readonly #key: string;
  readonly #isProgress: boolean;

  /** Progress is what a player would be sorry to lose, unlike a setting or a summary. */
  constructor(name: string, { isProgress = false } = {}) {
    this.#isProgress = isProgress;
    this.name = name;
    this.#key = keyPrefix + name;
  }

  static namesUnder(prefix: string): string[] {
    try {
      const keys = Object.keys(localStorage).filter((key) => key.startsWith(keyPrefix + prefix));
      return keys.map((key) => key.slice(keyPrefix.length));
    } catch {
      return [];
    }
  }

  /** Just as it is stored, whether or not it can be read. */
  text(): string | undefined {
    try {
      return localStorage.getItem(this.#key) ?? undefined;
    } catch {
      return undefined;
    }
  }

  /** Puts back what text() gave, or with undefined empties the slot. Returns whether it could. */
  put(text: string | undefined): boolean {
    try {
      if (text === undefined) localStorage.removeItem(this.#key);
      else localStorage.setItem(this.#key, text);
      this.#announce(text);
      return true;
    } catch {
      return false;
    }
  }

  /** An older version is migrated in memory, and stays as it is in storage until the next write. */
  read(): Stored {
    try {
      const text = localStorage.getItem(this.#key) ?? undefined;
      this.#announce(text);
      return decodeSave(this.name, text);
    } catch {
      return { state: 'damaged' }; // Forbidden and damaged are the same to the caller.
    }
  }

  /**
   * Replaces the data by `change` of what is there now, so that another tab's work can be kept. `change` may
   * return undefined to leave it alone. A save that cannot be read is never written over.
   * Returns whether it was saved.
   */
  update(change: (stored: Stored) => unknown): boolean {
    const stored = this.read();
    const data = stored.state === 'found' || stored.state === 'empty' ? change(stored) : undefined;
    return data !== undefined && this.write(data);
  }

  /** For data that nobody would mend by hand. It replaces a damaged save too, but never a later release's. */
  write(data: unknown): boolean {
    return this.read().state !== 'fromLaterRelease' && this.put(encodeSave(this.name, data));
  }

  /** Calls back now, and whenever another tab may have changed the data. */
  watch(listener: (stored: Stored) => void): void {
    const notify = (key = this.#key): void => {
      if (key === this.#key) listener(this.read());
    };
    watchOtherTabs(notify);
    notify();
  }

  #announce(text: string | undefined): void {
    if (this.#isProgress && text !== undefined) dispatchEvent(new Event(progressStored));
  }
}
