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
import type { ExportForm } from './files/jobs.ts';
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

interface Upload {
  glb: Blob;
  notes: string[];
  isExport: boolean;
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

  readonly #session: EditorSession<Draft>;
  readonly #module: MainModule;
  readonly #workers: Workers;
  readonly #store = new ModelStore();
  /** The one draft whose model is in memory, or on its way there. */
  #current: Draft | undefined;
  #opening = new AbortController();
  #taking = new AbortController();

  constructor(session: EditorSession<Draft>, module: MainModule, code: WebAssembly.Module) {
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
      const unpacked = await worker.run('unpack', files);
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

  async #adopt({ glb, notes, isExport, packed, text }: Upload, signal: AbortSignal): Promise<void> {
    const { drafts } = this.#session;
    const hash = this.#hashIn(text);
    const storing = this.#store.keep(hash, glb).then(this.#refresh);
    await Promise.race([storing, new Promise((resolve) => setTimeout(resolve, storingWaitMs))]);
    await this.#withModel(packed, (model, omissions) => {
      signal.throwIfAborted();
      this.#session.commitTypedText();
      this.#session.act((before) => {
        const carried = isExport || !this.#lacksAnything() ? undefined : before.carriedTo(text);
        const isSameDraft = carried !== undefined && before.modelHash() === hash;
        if (!isSameDraft) drafts.add(carried ?? text);
        this.#removeBlankDrafts();
        const { draft } = this.#session;
        this.#turnTo(draft);
        this.#show(draft, model, omissions, notes);
        if (carried === undefined) draft.report('Opened as a new draft. Pick a part to name it, or drag it.');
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

  /** They only ever stood for the wish to drop a model. */
  #removeBlankDrafts(): void {
    const { drafts } = this.#session;
    const blanks = drafts.entries.filter(({ text }) => text === drafts.kind.blank);
    for (const entry of blanks) entry.remove();
    drafts.entries = drafts.entries.filter((entry) => !blanks.includes(entry));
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
