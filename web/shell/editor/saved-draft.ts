// One draft and its place in the browser's storage, which other tabs share.
import type { Slot } from '../storage.ts';
import { draftSlot, readDraft } from './draft-storage.ts';
import type { Draft, DraftKind } from './draft.ts';

// Not randomUUID(), which a page served over plain HTTP does not have.
const newId = (): string => crypto.getRandomValues(new BigUint64Array(1)).join('');

export class SavedDraft<Editing extends Draft = Draft> {
  id: string;
  name = 'Unreadable draft';
  savedAt = 0;
  /** Why it cannot be opened. Its stored text is then left as it is. */
  fault: string | undefined;
  isSaved = false;
  isDeleted = false;

  readonly #kind: DraftKind<Editing>;
  /** Kept once opened, and with it the undo history. */
  #draft: Editing | undefined;
  #text: string | undefined;
  #revision = 0;
  /** What this tab last saw in storage. Anything else there is another tab's work. */
  #seen: string | undefined;

  /** With no text, it is the stored draft of that id. */
  constructor(kind: DraftKind<Editing>, source: { id: string } | { text: string }) {
    this.#kind = kind;
    this.id = 'id' in source ? source.id : newId();
    if ('text' in source) this.#text = source.text;
    else this.#read();
  }

  get #slot(): Slot {
    return draftSlot(this.#kind.game, this.id);
  }

  /** The document, or whatever is stored in place of one. */
  get text(): string {
    return this.#text ?? this.#seen ?? '';
  }

  /** Whether closing the page would lose edits. */
  get isAtRisk(): boolean {
    return !this.isSaved && !this.isDeleted && this.#revision > 1;
  }

  /** Undefined if it is unreadable. */
  open(): Editing | undefined {
    if (this.#draft || this.fault !== undefined) return this.#draft;
    const opened = this.#kind.open(this.text);
    if (typeof opened === 'string') {
      this.fault = opened;
    } else {
      this.#draft = opened;
      this.#takeChanges(opened);
    }
    return this.#draft;
  }

  /** Returns whether there was anything to save. */
  saveChanges(): boolean {
    const hasChanged = this.#draft !== undefined && this.#takeChanges(this.#draft);
    if (hasChanged) this.save();
    return hasChanged;
  }

  save(): void {
    if (this.#hasConflict()) {
      this.id = newId();
      this.#draft?.report('Another tab changed this draft too, so your version is now a draft of its own.');
    }
    this.savedAt = Date.now();
    this.isSaved = this.#slot.update(() => ({ name: this.name, savedAt: this.savedAt, map: this.#text }));
    this.#seen = this.#slot.text();
  }

  /** Goes on under a new id. What is stored stays as a draft of its own, even if there is no room for a copy. */
  branchOff(): void {
    this.id = newId();
    this.#seen = undefined;
  }

  /** Applies another tab's changes, as a step that can be undone. */
  catchUp(): void {
    if (this.isDeleted || this.#slot.text() === this.#seen) return;
    if (!this.#hasConflict()) {
      this.#seen = undefined;
      this.isSaved = false;
      this.#draft?.refuse('Another tab deleted this draft. Your next edit saves it again.');
    } else if (!this.#draft) {
      this.#read();
    } else if (this.isAtRisk || !this.#follow(this.#draft)) {
      this.save();
    }
  }

  /** It stays in memory, so that restore() can bring it back. */
  remove(): void {
    if (this.#hasConflict()) this.catchUp();
    this.#slot.put(undefined);
    this.isDeleted = true;
  }

  restore(): void {
    this.isDeleted = false;
    if (this.open()) this.save();
    else this.isSaved = this.#slot.put(this.#seen);
  }

  #hasConflict(): boolean {
    const stored = this.#slot.text();
    return stored !== undefined && stored !== this.#seen;
  }

  #read(): void {
    const stored = readDraft(this.#kind.game, this.id);
    this.#seen = this.#slot.text();
    this.isSaved = true;
    this.#text = stored?.map;
    this.name = stored?.name ?? this.name;
    this.savedAt = stored?.savedAt ?? 0;
    this.fault = stored ? undefined : 'It is damaged, or from a later release.';
  }

  #follow(draft: Draft): boolean {
    const stored = readDraft(this.#kind.game, this.id);
    if (!stored || draft.follow(stored.map, 'Took in the changes from another tab') !== undefined) return false;
    this.#read();
    this.#takeChanges(draft);
    return true;
  }

  #takeChanges(draft: Draft): boolean {
    if (draft.revision() === this.#revision) return false;
    this.#revision = draft.revision();
    this.name = draft.name();
    this.#text = draft.saved();
    return true;
  }
}
