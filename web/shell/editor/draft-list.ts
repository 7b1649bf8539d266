// The drafts in this browser, and which of them is open.
import { orThrow } from '../loading.ts';
import { openDraftSlot, storedDraftIds } from './draft-storage.ts';
import type { Draft, DraftKind } from './draft.ts';
import { SavedDraft } from './saved-draft.ts';

interface Opened<Editing extends Draft> {
  entry: SavedDraft<Editing>;
  draft: Editing;
}

export class DraftList<Editing extends Draft> {
  readonly kind: DraftKind<Editing>;
  /** The latest first. Deleted ones stay until the page closes. */
  entries: SavedDraft<Editing>[] = [];
  opened: Opened<Editing>;
  /** The draft that should have opened at the start, if it could not be read. */
  unreadable: SavedDraft<Editing> | undefined;

  constructor(kind: DraftKind<Editing>) {
    this.kind = kind;
    this.#findNewEntries();
    const last = openDraftSlot(this.kind.game).read();
    const entry = this.entries.find(({ id }) => last.state === 'found' && id === last.data) ?? this.entries[0];
    const draft = entry?.open();
    if (!draft) this.unreadable = entry;
    this.opened = entry && draft ? { entry, draft } : this.#create(kind.template);
    this.rememberOpened();
  }

  open(entry: SavedDraft<Editing>): void {
    const draft = entry.open();
    if (draft) this.opened = { entry, draft };
    this.rememberOpened();
  }

  /** Throws if the document cannot be read. */
  add(text: string): void {
    this.open(this.#create(text).entry);
  }

  /** As add(), unless that very document is a draft already. */
  addOnce(source: string | ArrayBuffer): void {
    const text = this.#savedFormOf(source);
    const same = this.entries.find((entry) => !entry.isDeleted && entry.text === text && entry.open());
    if (same) this.open(same);
    else this.add(text);
  }

  duplicate(entry: SavedDraft<Editing>): void {
    if (!entry.open()) return;
    this.add(entry.text);
    this.opened.draft.nameAsCopy();
  }

  /** Undo ends with the page, so a document that `replace` takes out of the open draft stays as a draft of its own. */
  replaceDocument(replace: (draft: Editing) => void): void {
    const { entry, draft } = this.opened;
    replace(draft);
    if (draft.saved() === entry.text || !this.#holdsOnlyCopy(entry)) return;
    entry.branchOff();
    if (entry.isSaved) draft.report(`${draft.status().text} The ${this.kind.noun} before it is kept under Drafts.`);
  }

  remove(entry: SavedDraft<Editing>): void {
    entry.remove();
    // There may be room for them now.
    for (const other of this.entries) if (other.isAtRisk) other.save();
    if (entry !== this.opened.entry) return;
    const next = this.entries.find((other) => !other.isDeleted && other.open());
    if (next) this.open(next);
    else this.add(this.kind.blank);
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
    openDraftSlot(this.kind.game).write(this.opened.entry.id);
  }

  /** Whether its document is work of the player's that no other draft has. */
  #holdsOnlyCopy(entry: SavedDraft<Editing>): boolean {
    const others = this.entries.filter((other) => other !== entry && other.isSaved && !other.isDeleted);
    const starters = [this.kind.template, this.kind.blank].map((text) => this.#savedFormOf(text));
    return ![...starters, ...others.map(({ text }) => text)].includes(entry.text);
  }

  /** The text that a draft of this document would store. Throws if it cannot be read. */
  #savedFormOf(source: string | ArrayBuffer): string {
    const draft = orThrow(this.kind.open(source));
    const text = draft.saved();
    draft.delete();
    return text;
  }

  #create(text: string): Opened<Editing> {
    const entry = new SavedDraft(this.kind, { text });
    const draft = entry.open();
    if (!draft) throw new Error(entry.fault);
    entry.save();
    this.entries.unshift(entry);
    return { entry, draft };
  }

  #findNewEntries(): void {
    const known = new Set(this.entries.filter(({ isDeleted }) => !isDeleted).map(({ id }) => id));
    const found = storedDraftIds(this.kind.game).filter((id) => !known.has(id));
    if (found.length === 0) return;
    this.entries.push(...found.map((id) => new SavedDraft(this.kind, { id })));
    this.entries.sort((a, b) => b.savedAt - a.savedAt);
  }
}
