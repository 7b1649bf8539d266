// Brings models to drafts: a new one from an author's files, and the open draft's own from storage.
import type { Draft, LoadedModel, MainModule } from '#wasm/exhibit_studio.js';
import { decodePictures } from '#web/shared/exhibit/pictures.ts';
import type { FileSource } from '#web/shared/exhibit/reading/files.ts';
import type { SavedDraft } from '#web/shell/editor/saved-draft.ts';
import type { EditorSession } from '#web/shell/editor/session.ts';
import { reasonOf } from '#web/shell/loading.ts';
import { Observable } from '#web/shell/observable.ts';
import { watchOtherTabs } from '#web/shell/storage.ts';

import type { GivenFile } from './files/given.ts';
import type { ExportForm, Unpacked } from './files/jobs.ts';
import { foundNoModel, joined, lacksFiles } from './files/missing.ts';
import { ModelStore } from './files/model-store.ts';
import { type StudioWorker, Workers } from './files/workers.ts';

/** Of the open draft's model. Each omission and note is a sentence. */
export type ModelState =
  | { phase: 'blank' | 'opening' }
  | { phase: 'missing'; reason: string }
  | { phase: 'shown'; omissions: string[]; notes: string[] };

export const intakeSteps = ['Unpacking', 'Reading', 'Taking apart', 'Preparing'] as const;

/** Of the files that were last given. */
export type Intake = { name: string; step: (typeof intakeSteps)[number] } | { refusal: string } | undefined;

interface Gathered extends Unpacked {
  files: GivenFile[];
  /** The draft whose missing files these add. */
  completed?: Draft;
}

/** What is needed of the studio's session. */
type Owner = EditorSession<Draft> & { takeRefusedWordsOf(earlier: Draft): void };

interface Upload extends Gathered {
  packed: Uint8Array;
  text: string;
}

const tidyEveryMs = 60 * 60 * 1000;
/** So that a draft does not appear as unsaved for a moment, and yet a stalled database holds nothing up. */
const storingWaitMs = 1000;

const site = (): FileSource => ({ base: document.baseURI, cache: 'no-cache' });

export class DraftModels {
  readonly state = new Observable<ModelState>({ phase: 'opening' });
  readonly intake = new Observable<Intake>(undefined);

  readonly #session: Owner;
  readonly #module: MainModule;
  readonly #workers: Workers;
  readonly #store = new ModelStore();
  /** What drafts that lack files were made from. A model's GLB has no place for a picture that comes later. */
  readonly #incomplete = new WeakMap<Draft, GivenFile[]>();
  /** The last that were refused for want of another. */
  #refused: GivenFile[] | undefined;
  /** The one draft whose model is in memory, or on its way there. */
  #current: Draft | undefined;
  #opening = new AbortController();
  #taking = new AbortController();

  constructor(session: Owner, module: MainModule, code: WebAssembly.Module) {
    this.#session = session;
    this.#module = module;
    this.#workers = new Workers(code);
    const tidy = (): void => void this.#tidy();
    tidy();
    setInterval(tidy, tidyEveryMs);
    document.addEventListener('visibilitychange', tidy);
    // Another tab's new draft comes with a model that this one has not yet heard of.
    watchOtherTabs(() => {
      if (!session.drafts.entries.every((entry) => this.isStoredFor(entry))) tidy();
    });
  }

  /** Also true of a blank draft, which needs none. */
  isStoredFor({ text }: SavedDraft): boolean {
    return text === this.#session.drafts.kind.blank || this.#store.stored.some((hash) => text.includes(hash));
  }

  /** Starts to open its model, if it is not the draft that was last open. */
  followOpenDraft(): void {
    const { draft } = this.#session;
    if (draft === this.#current) return;
    const signal = this.#turnTo(draft);
    this.state.value = { phase: draft.modelHash() === '' ? 'blank' : 'opening' };
    if (this.state.value.phase === 'blank') return;
    this.#open(draft, signal).catch((error: unknown) => {
      if (!signal.aborted) this.state.value = { phase: 'missing', reason: reasonOf(error) };
    });
  }

  /** The files become a new draft. Bad ones change nothing. */
  async take(giving: GivenFile[] | Promise<GivenFile[]>): Promise<void> {
    this.cancelIntake();
    this.#session.commitTypedText();
    const { signal } = this.#taking;
    let name = 'the model';
    const begin = (step: (typeof intakeSteps)[number]): void => {
      signal.throwIfAborted();
      this.intake.value = { name, step };
    };
    const prepare = async (worker: StudioWorker): Promise<Upload> => {
      begin('Unpacking');
      const files = await giving;
      name = files.length === 1 ? (files[0]?.file.name ?? name) : name;
      const unpacked = await this.#gather(worker, files);
      begin('Reading');
      const packed = await worker.run('read', unpacked.glb, site());
      begin('Taking apart');
      const { draft, remarks } = await worker.run('plan');
      return { ...unpacked, notes: [...unpacked.notes, ...remarks], packed, text: draft };
    };
    try {
      const upload = await this.#workers.run(prepare, signal);
      begin('Preparing');
      await this.#adopt(upload, signal);
      if (!upload.completed) this.#refused = undefined;
      this.intake.value = undefined;
    } catch (error) {
      if (!signal.aborted) this.intake.value = { refusal: `Could not open ${name}. ${reasonOf(error)}` };
    }
  }

  /** Also puts a refusal away. */
  cancelIntake(): void {
    this.#taking.abort();
    this.#taking = new AbortController();
    this.intake.value = undefined;
  }

  /** The bytes of the open draft's page or zip. */
  async export(form: ExportForm): Promise<Uint8Array<ArrayBuffer>> {
    const { draft } = this.#session;
    const glb = await this.#find(draft);
    return this.#workers.run((worker) => worker.run('export', draft.saved(), form, glb, site()));
  }

  /** Files with no model among them are tried with the last that were refused, and then with the open draft's. */
  async #gather(worker: StudioWorker, given: GivenFile[]): Promise<Gathered> {
    const unpack = async (files: GivenFile[]): Promise<Gathered> => {
      try {
        return { ...(await worker.run('unpack', files)), files };
      } catch (error) {
        if (lacksFiles([reasonOf(error)])) this.#refused = files;
        throw error;
      }
    };
    const { draft } = this.#session;
    const state = this.state.value;
    const isIncomplete = state.phase === 'shown' && lacksFiles(state.omissions);
    try {
      return await unpack(given);
    } catch (error) {
      if (!foundNoModel(error) || !(this.#refused ?? isIncomplete)) throw error;
    }
    try {
      if (this.#refused) return await unpack(joined(this.#refused, given));
    } catch (error) {
      if (!isIncomplete) throw error;
    }
    const earlier = this.#incomplete.get(draft);
    if (!earlier)
      throw new Error('To add a missing picture, choose the model and its picture together. Your work is kept.');
    return { ...(await unpack(joined(earlier, given))), completed: draft };
  }

  /** The signal aborts when another draft's turn comes. */
  #turnTo(draft: Draft): AbortSignal {
    this.#current?.detach();
    this.#current = draft;
    this.#opening.abort();
    this.#opening = new AbortController();
    return this.#opening.signal;
  }

  async #find(draft: Draft): Promise<Blob> {
    const glb = await this.#store.find(draft.modelHash());
    if (!glb) throw new Error('This browser no longer has it.');
    return glb;
  }

  async #open(draft: Draft, signal: AbortSignal): Promise<void> {
    const glb = await this.#find(draft);
    const packed = await this.#workers.run((worker) => worker.run('read', glb, site()), signal);
    await this.#withModel(packed, (model, omissions) => {
      signal.throwIfAborted();
      this.#session.act(() => {
        this.#show(draft, model, omissions, []);
      });
    });
    // Another tab may have deleted the model while this draft was deleted.
    await this.#tidy();
  }

  async #adopt({ glb, notes, isExport, files, completed, packed, text }: Upload, signal: AbortSignal): Promise<void> {
    const { drafts } = this.#session;
    const hash = this.#hashIn(text);
    if (hash === completed?.modelHash()) throw new Error('There is no model here, nor a file that the open one lacks.');
    const storing = this.#store.keep(hash, glb).then(this.#refresh);
    await Promise.race([storing, new Promise((resolve) => setTimeout(resolve, storingWaitMs))]);
    await this.#withModel(packed, (model, omissions) => {
      signal.throwIfAborted();
      this.#session.commitTypedText();
      this.#session.act((before) => {
        const earlier = drafts.opened.entry;
        const isCompletion = before === completed;
        const carried = isCompletion || (!isExport && this.#lacksAnything()) ? before.carriedTo(text) : undefined;
        const isSameDraft = carried !== undefined && before.modelHash() === hash;
        if (!isSameDraft) drafts.add(carried ?? text);
        // A blank draft only ever stood for the wish to drop a model, and a completed one is all in the new one.
        const isReplaced = isCompletion && carried !== undefined && this.#session.isSaved(drafts.opened.entry);
        this.#discard((entry) => entry.text === drafts.kind.blank || (isReplaced && entry === earlier));
        const { draft } = this.#session;
        this.#turnTo(draft);
        this.#show(draft, model, omissions, notes);
        if (lacksFiles(omissions)) this.#incomplete.set(draft, files);
        if (carried !== undefined) this.#session.takeRefusedWordsOf(before);
        if (carried === undefined) draft.report('Opened as a new draft. Pick a part to name it, or drag it.');
        else if (isReplaced) draft.report('Added to the model. Your work is kept.');
        else draft.report(isSameDraft ? 'Opened the model again.' : 'Opened as a new draft, with your work so far.');
      });
    });
  }

  #lacksAnything(): boolean {
    const state = this.state.value;
    return state.phase === 'missing' || (state.phase === 'shown' && state.omissions.length > 0);
  }

  /** Throws if it could not be opened as a draft. */
  #hashIn(text: string): string {
    const draft = this.#module.openDraft(text);
    if (typeof draft === 'string') throw new Error(draft);
    const hash = draft.modelHash();
    draft.delete();
    return hash;
  }

  async #withModel(packed: Uint8Array, use: (model: LoadedModel, omissions: string[]) => void): Promise<void> {
    const model = this.#module.unpackModel(packed);
    try {
      use(model, [...model.omissions(), ...(await decodePictures(this.#module, model))]);
    } finally {
      model.delete();
    }
  }

  #show(draft: Draft, model: LoadedModel, omissions: string[], notes: string[]): void {
    const reason = draft.attach(model);
    this.state.value = reason === undefined ? { phase: 'shown', omissions, notes } : { phase: 'missing', reason };
  }

  #discard(isRedundant: (entry: SavedDraft) => boolean): void {
    const { drafts } = this.#session;
    const redundant = drafts.entries.filter(isRedundant);
    for (const entry of redundant) entry.remove();
    drafts.entries = drafts.entries.filter((entry) => !redundant.includes(entry));
  }

  /** Drafts that are deleted or cannot be read count too. */
  async #tidy(): Promise<void> {
    await this.#store.tidy((hash) => this.#session.drafts.entries.some(({ text }) => text.includes(hash)));
    this.#refresh();
  }

  readonly #refresh = (): void => {
    this.#session.act(() => undefined);
  };
}
