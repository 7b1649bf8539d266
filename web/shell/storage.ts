// What a game keeps in the browser. Storage may be forbidden, full, or written by another tab at any time.

/** A save that is damaged or from a later release is 'unreadable', and is never written over. */
export type Stored = { state: 'found'; data: unknown } | { state: 'empty' | 'unreadable' };

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

/** One named, versioned piece of JSON. */
export class Slot {
  readonly #key: string;
  readonly #version: number;

  constructor(name: string, version: number) {
    this.#key = `tinkeryard.${name}`;
    this.#version = version;
  }

  read(): Stored {
    try {
      const text = localStorage.getItem(this.#key);
      if (text === null) return { state: 'empty' };
      const saved: unknown = JSON.parse(text);
      if (isRecord(saved) && saved.version === this.#version) return { state: 'found', data: saved.data };
    } catch {
      // Forbidden and damaged are the same to the caller.
    }
    return { state: 'unreadable' };
  }

  /**
   * Replaces the data by `change` of what is there now, so that another tab's work can be kept. `change` may
   * return undefined to leave it alone. Returns whether it was saved.
   */
  update(change: (stored: Stored) => unknown): boolean {
    const stored = this.read();
    const data = stored.state === 'unreadable' ? undefined : change(stored);
    if (data === undefined) return false;
    try {
      localStorage.setItem(this.#key, JSON.stringify({ version: this.#version, data }));
      return true;
    } catch {
      return false;
    }
  }

  /** Calls back now, and whenever another tab may have changed the data. */
  watch(listener: (stored: Stored) => void): void {
    const notify = (): void => {
      listener(this.read());
    };
    addEventListener('storage', (event) => {
      if (event.key === this.#key) notify();
    });
    // A page that Back restores has slept through every storage event.
    addEventListener('pageshow', notify);
    notify();
  }
}
