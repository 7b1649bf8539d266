// The drafts in this browser, and which of them is open.
import type { Draft, MainModule } from '#wasm/builder.js';
import { openDraftSlot, storedDraftIds } from '#web/shared/maps/drafts.ts';
import { orThrow } from '#web/shell/loading.ts';

import courtyard from '../../../../content/park/levels/courtyard.json?raw';
import { SavedDraft } from './saved-draft.ts';

export const template = courtyard;

/** The text that a draft of this map would store. Throws if the map cannot be read. */
export function savedFormOf(module: MainModule, map: string | ArrayBuffer): string {
  const draft = orThrow(module.openDraft(map));
  const text = draft.saved();
  draft.delete();
  return text;
}

export interface Opened {
  entry: SavedDraft;
  draft: Draft;
}

export class DraftList {
  /** The latest first. Deleted ones stay until the page closes. */
  entries: SavedDraft[] = [];
  opened: Opened;
  /** The draft that should have opened at the start, if it could not be read. */
  unreadable: SavedDraft | undefined;

  readonly #module: MainModule;

  constructor(module: MainModule) {
    this.#module = module;
    this.#findNewEntries();
    const last = openDraftSlot.read();
    const entry = this.entries.find(({ id }) => last.state === 'found' && id === last.data) ?? this.entries[0];
    const draft = entry?.open();
    if (!draft) this.unreadable = entry;
    this.opened = entry && draft ? { entry, draft } : this.#create(template);
    this.rememberOpened();
  }

  open(entry: SavedDraft): void {
    const draft = entry.open();
    if (draft) this.opened = { entry, draft };
    this.rememberOpened();
  }

  /** Throws if the map cannot be read. */
  add(map: string): void {
    this.open(this.#create(map).entry);
  }

  /** As add(), unless that very map is a draft already. */
  addOnce(map: string): void {
    const same = this.entries.find((entry) => !entry.isDeleted && entry.text === map && entry.open());
    if (same) this.open(same);
    else this.add(map);
  }

  duplicate(entry: SavedDraft): void {
    if (!entry.open()) return;
    this.add(entry.text);
    this.opened.draft.nameAsCopy();
  }

  /** Undo ends with the page, so a map that `replace` takes out of the open draft stays as a draft of its own. */
  replaceMap(replace: (draft: Draft) => void): void {
    const { entry, draft } = this.opened;
    replace(draft);
    if (draft.saved() === entry.text || !this.#holdsOnlyCopy(entry)) return;
    entry.branchOff();
    if (entry.isSaved) draft.report(`${this.#module.stateOf(draft).status} The map before it is kept under Drafts.`);
  }

  remove(entry: SavedDraft): void {
    entry.remove();
    // There may be room for them now.
    for (const other of this.entries) if (other.isAtRisk) other.save();
    if (entry !== this.opened.entry) return;
    const next = this.entries.find((other) => !other.isDeleted && other.open());
    if (next) this.open(next);
    else this.add(this.#module.emptyLot());
  }

  saveChanges(): void {
    const saved = this.entries.filter((entry) => !entry.isDeleted && entry.saveChanges());
    if (saved.length === 0) return;
    this.#findNewEntries();
    this.rememberOpened();
  }

  /** After another tab has written to storage. */
  catchUp(): void {
    for (const entry of this.entries) entry.catchUp();
    this.entries = this.entries.filter(
      (entry) => entry.isSaved || entry.isDeleted || entry.isAtRisk || entry === this.opened.entry,
    );
    this.#findNewEntries();
  }

  rememberOpened(): void {
    openDraftSlot.write(this.opened.entry.id);
  }

  /** Whether its map is work of the player's that no other draft has. */
  #holdsOnlyCopy(entry: SavedDraft): boolean {
    const others = this.entries.filter((other) => other !== entry && other.isSaved && !other.isDeleted);
    const starters = [template, this.#module.emptyLot()].map((map) => savedFormOf(this.#module, map));
    return ![...starters, ...others.map(({ text }) => text)].includes(entry.text);
  }

  #create(map: string): Opened {
    const entry = new SavedDraft(this.#module, { map });
    const draft = entry.open();
    if (!draft) throw new Error(entry.fault);
    entry.save();
    this.entries.unshift(entry);
    return { entry, draft };
  }

  #findNewEntries(): void {
    const known = new Set(this.entries.filter(({ isDeleted }) => !isDeleted).map(({ id }) => id));
    const found = storedDraftIds().filter((id) => !known.has(id));
    if (found.length === 0) return;
    this.entries.push(...found.map((id) => new SavedDraft(this.#module, { id })));
    this.entries.sort((a, b) => b.savedAt - a.savedAt);
  }
}
