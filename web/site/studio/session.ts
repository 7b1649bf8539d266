// The studio's module, and what its panels show of the open draft.
import type { Draft, Feedback, MainModule, Outline, Stage, State } from '#wasm/exhibit_studio.js';
import { prefersDark, prefersReducedMotion } from '#web/shell/device.ts';
import type { DraftKind } from '#web/shell/editor/draft.ts';
import type { SavedDraft } from '#web/shell/editor/saved-draft.ts';
import { EditorSession } from '#web/shell/editor/session.ts';
import { Observable } from '#web/shell/observable.ts';
import { browserOnlyPrefix } from '#web/shell/storage.ts';

import { DraftModels } from './draft-models.ts';
import { RefusedWords } from './refused-words.ts';

export type Action = Parameters<Draft['perform']>[0];
export type Choosing = Parameters<Draft['choose']>[1];

function exhibitsOf(module: MainModule): DraftKind<Draft> {
  const blank = module.blankDraft();
  return {
    // Nothing leaves the browser, and a draft would be of no use elsewhere without its model.
    game: `${browserOnlyPrefix}studio`,
    noun: 'exhibit',
    template: blank,
    templateName: 'a new exhibit',
    blank,
    exportName: 'Export',
    open: (text) => module.openDraft(text),
  };
}

export class Session extends EditorSession<Draft, Stage> {
  readonly module: MainModule;
  readonly models: DraftModels;
  /** A new value after every command. */
  readonly state: Observable<State>;
  /** A new value whenever the pointer or the picture moves, so it goes straight to its elements. */
  readonly feedback: Observable<Feedback>;

  readonly #refusedWords = new Map<Draft, RefusedWords>();
  #outlined: { draft: Draft; revision: number; outline: Outline } | undefined;

  constructor(module: MainModule, code: WebAssembly.Module) {
    super(exhibitsOf(module), 'Model canvas', (selector, quality) => new module.Stage(selector, quality));
    this.module = module;
    this.state = new Observable(module.stateOf(this.draft));
    this.feedback = new Observable(module.feedbackOf(this.draft));
    this.models = new DraftModels(this, module, code);
    addEventListener('beforeunload', (event) => {
      const lacksWords = (draft: Draft, words: RefusedWords): boolean =>
        words.places(module.outlineOf(draft)).length > 0;
      if ([...this.#refusedWords].some((pair) => lacksWords(...pair))) event.preventDefault();
    });
  }

  get refusedWords(): RefusedWords {
    const words = this.#refusedWords.get(this.draft) ?? new RefusedWords();
    this.#refusedWords.set(this.draft, words);
    return words;
  }

  /** Hands them on to the open draft, which carries on that one's work. */
  takeRefusedWordsOf(earlier: Draft): void {
    const words = this.#refusedWords.get(earlier);
    this.#refusedWords.delete(earlier);
    if (words) this.#refusedWords.set(this.draft, words);
  }

  /** The same object for as long as the document is the same. */
  get outline(): Outline {
    const { draft } = this;
    const revision = draft.revision();
    if (this.#outlined?.draft !== draft || this.#outlined.revision !== revision)
      this.#outlined = { draft, revision, outline: this.module.outlineOf(draft) };
    return this.#outlined.outline;
  }

  override isSaved(entry: SavedDraft): boolean {
    return entry.isSaved && this.models.isStoredFor(entry);
  }

  /** As act(), for a control that may be tapped without taking the focus from a field. */
  command(command: (draft: Draft) => unknown): void {
    if (document.activeElement?.matches(':read-write')) this.commitTypedText();
    this.act(command);
  }

  perform(action: Action): void {
    this.command((draft) => {
      draft.perform(action);
    });
  }

  choose(parts: number[], how: Choosing): void {
    this.command((draft) => {
      draft.choose(parts, how);
    });
  }

  protected publish(): void {
    const { canvas } = this.graphics;
    this.models.followOpenDraft();
    this.updateView((draft) => {
      if (canvas.isConnected) draft.resize(canvas.clientWidth, canvas.clientHeight);
      draft.hover();
    });
    this.state.value = this.module.stateOf(this.draft);
  }

  protected publishFeedback(): void {
    this.feedback.value = this.module.feedbackOf(this.draft);
  }

  protected draw(elapsedSeconds: number): void {
    const { graphics, draft } = this;
    if (this.models.state.value.phase !== 'shown') return;
    if (draft.animate(elapsedSeconds, prefersDark.value, prefersReducedMotion.value)) this.updateView(() => true);
    graphics.drawIfStale((stage) => {
      draft.draw(stage, elapsedSeconds);
    });
  }

  protected probe(): unknown {
    const { module, draft } = this;
    return {
      ...module.stateOf(draft),
      ...module.feedbackOf(draft),
      ...module.probeOf(draft),
      ...this.outline,
      ...this.graphics.stage.report(),
      heapBytes: module.heapBytes(),
      draft: JSON.parse(draft.saved()) as unknown,
    };
  }
}

/** What every panel is given. */
export interface PanelProps {
  session: Session;
  state: State;
}
