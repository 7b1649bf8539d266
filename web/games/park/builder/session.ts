// The builder's module, canvas and drafts. They last as long as the page, across changes of screen.
import createModule, {
  type Card,
  type Draft,
  type Feedback,
  type MainModule,
  type Stage,
  type State,
} from '#wasm/builder.js';
import wasmUrl from '#wasm/builder.wasm?url';
import { frames } from '#web/shell/frames.ts';
import { Graphics } from '#web/shell/graphics.ts';
import { loadModule, sharedUntilFailure } from '#web/shell/loading.ts';
import { Observable, type Unsubscribe } from '#web/shell/observable.ts';
import { watchOtherTabs } from '#web/shell/storage.ts';

import { DraftList } from './draft-list.ts';
import { Previews } from './previews.ts';
import { playOutcome } from './sounds.ts';

export type Action = Parameters<Draft['perform']>[0];
export type Tab = 'Assets' | 'Map settings';

export class Session {
  readonly module: MainModule;
  readonly drafts: DraftList;
  readonly cards: Card[];
  readonly graphics: Graphics<Stage>;
  readonly previews = new Previews();

  /** A new value after every command. */
  readonly state: Observable<State>;
  /** A new value whenever the pointer moves, so it goes straight to its elements. */
  readonly feedback: Observable<Feedback>;
  readonly tab = new Observable<Tab>('Assets');
  readonly snap: Observable<{ road: number; prop: number }>;

  readonly #painter: InstanceType<MainModule['Canvas']>;

  constructor(module: MainModule) {
    this.module = module;
    this.drafts = new DraftList(module);
    this.cards = module.cards();
    this.snap = new Observable({ road: module.roadSnaps()[0] ?? 0, prop: module.propSnaps()[0] ?? 0 });
    this.state = new Observable(module.stateOf(this.draft));
    this.feedback = new Observable(module.feedbackOf(this.draft));
    this.#painter = new module.Canvas();
    const canvas = Object.assign(document.createElement('canvas'), {
      id: 'plan',
      tabIndex: 0,
      role: 'application',
      ariaLabel: 'Map canvas',
    });
    this.graphics = new Graphics(canvas, (selector, quality) => new module.Stage(selector, quality));

    this.snap.subscribe(this.#publish);
    watchOtherTabs(() => {
      this.drafts.catchUp();
      this.#publish();
    });
    addEventListener('beforeunload', (event) => {
      this.commitTypedText();
      // So that a reload opens this tab's draft, and not another's.
      this.drafts.rememberOpened();
      if (this.drafts.entries.some((entry) => entry.isAtRisk)) event.preventDefault();
    });
  }

  get draft(): Draft {
    return this.drafts.opened.draft;
  }

  /** Everything that may change a draft goes through here, so that it is saved and shown. */
  act(command: (draft: Draft) => unknown): void {
    const { draft } = this;
    const before = this.state.value;
    command(draft);
    this.drafts.saveChanges();
    this.#publish();
    if (draft === this.draft) playOutcome(before, this.state.value);
  }

  perform(action: Action): void {
    this.act((draft) => {
      draft.perform(action);
    });
  }

  /** Saves the field that is being typed in, before it or its map goes away. */
  commitTypedText(): void {
    if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
  }

  /** For what changes only the picture. The command may return false to say that it has not even done that. */
  updateView(command: (draft: Draft) => unknown): void {
    if (command(this.draft) !== false) this.graphics.isStale = true;
    this.feedback.value = this.module.feedbackOf(this.draft);
  }

  /** Draws on the canvas, which must be in the page, until what it returns is called. Throws if it cannot. */
  run(): Unsubscribe {
    const { graphics, module } = this;
    graphics.start();
    const resizing = new ResizeObserver(this.#publish);
    resizing.observe(graphics.canvas);
    this.#publish();
    const stop = frames.subscribe(({ elapsedSeconds, draws }) => {
      if (!draws || graphics.state.value !== 'working') return;
      this.previews.drawSome(graphics, (ids) => {
        this.#painter.drawCards(ids, graphics.stage);
      });
      graphics.drawIfStale((stage) => {
        this.#painter.draw(this.draft, stage, elapsedSeconds);
      });
    });
    const probe = (): unknown => ({
      ...module.stateOf(this.draft),
      ...module.feedbackOf(this.draft),
      ...graphics.stage.report(),
      map: JSON.parse(this.draft.saved()) as unknown,
    });
    window.tinkeryardState = probe;
    return () => {
      stop();
      resizing.disconnect();
      this.draft.losePointer();
      if (window.tinkeryardState === probe) delete window.tinkeryardState;
    };
  }

  readonly #publish = (): void => {
    const { canvas } = this.graphics;
    this.updateView((draft) => {
      if (canvas.isConnected) draft.resize(canvas.clientWidth, canvas.clientHeight);
      draft.setSnap(this.snap.value.road, this.snap.value.prop);
      draft.hover();
    });
    this.state.value = this.module.stateOf(this.draft);
  };
}

export const loadSession = sharedUntilFailure(async () => new Session(await loadModule(createModule, wasmUrl)));

/** What every panel is given. */
export interface PanelProps {
  session: Session;
  state: State;
}
