// Drafts' models, in IndexedDB under their hashes. It may be full or forbidden, and other tabs share it.

const databaseName = 'tinkeryard-studio';
/** By hash: the GLB, and when a tab last had a draft of it, in Unix milliseconds. */
const storeNames = ['models', 'uses'];
/** Another tab's deleted draft is in no storage, so a model is kept for this long after any tab has vouched for it. */
const keptUnusedMs = 24 * 60 * 60 * 1000;

const resultOf = <Value>(request: IDBRequest<Value>): Promise<Value> =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => {
      resolve(request.result);
    };
    request.onerror = reject;
  });

/** Whether the work was done and committed. A full disk shows only as the transaction ends. */
async function transact(work: (models: IDBObjectStore, uses: IDBObjectStore) => unknown): Promise<boolean> {
  let database: IDBDatabase | undefined;
  try {
    const opening = indexedDB.open(databaseName, 1);
    opening.onupgradeneeded = () => storeNames.map((name) => opening.result.createObjectStore(name));
    database = await resultOf(opening);
    const transaction = database.transaction(storeNames, 'readwrite');
    const ended = new Promise<Event>((resolve) => (transaction.oncomplete = transaction.onabort = resolve));
    await work(transaction.objectStore('models'), transaction.objectStore('uses'));
    return (await ended).type === 'complete';
  } catch {
    return false;
  } finally {
    database?.close();
  }
}

export class ModelStore {
  /** A blob outlives its record, so a tab that has slept past the limit can still open its drafts. */
  readonly #held = new Map<string, Blob>();
  readonly #stored = new Set<string>();

  /** The hashes of the models that would outlast a reload. */
  get stored(): string[] {
    return [...this.#stored];
  }

  /** If it cannot be stored, it is still held until the page closes. */
  async keep(hash: string, glb: Blob): Promise<void> {
    this.#held.set(hash, glb);
    if (await transact((models, uses) => [models.put(glb, hash), uses.put(Date.now(), hash)])) this.#stored.add(hash);
  }

  async find(hash: string): Promise<Blob | undefined> {
    if (!this.#held.has(hash)) await transact((models) => this.#hold(models, hash));
    return this.#held.get(hash);
  }

  /** Vouches for the models that are needed, stores any of those that are only held, and deletes the long unused. */
  async tidy(isNeeded: (hash: string) => boolean): Promise<void> {
    await transact(async (models, uses) => {
      const hashes = (await resultOf(models.getAllKeys())) as string[];
      for (const hash of this.#stored) if (!hashes.includes(hash)) this.#stored.delete(hash);
      for (const hash of hashes) {
        if (isNeeded(hash)) {
          await this.#hold(models, hash);
          uses.put(Date.now(), hash);
        } else if (Date.now() - Number((await resultOf(uses.get(hash))) ?? 0) > keptUnusedMs) {
          models.delete(hash);
          uses.delete(hash);
        }
      }
    });
    for (const [hash, glb] of this.#held) if (isNeeded(hash) && !this.#stored.has(hash)) await this.keep(hash, glb);
  }

  async #hold(models: IDBObjectStore, hash: string): Promise<void> {
    const glb: unknown = await resultOf(models.get(hash));
    if (!(glb instanceof Blob)) return;
    if (!this.#held.has(hash)) this.#held.set(hash, glb);
    this.#stored.add(hash);
  }
}
