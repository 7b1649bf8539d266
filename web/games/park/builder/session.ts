// The builder's module, and what its panels show of the open draft.
import createModule, {
  type Card,
  type Draft,
  type Feedback,
  type MainModule,
  type Stage,
  type State,
} from '#wasm/builder.js';
import wasmUrl from '#wasm/builder.wasm?url';
import type { DraftKind } from '#web/shell/editor/draft.ts';
import { Previews } from '#web/shell/editor/previews.ts';
import { EditorSession } from '#web/shell/editor/session.ts';
import { loadModule, sharedUntilFailure } from '#web/shell/loading.ts';
import { Observable } from '#web/shell/observable.ts';

import courtyard from '../../../../content/park/levels/courtyard.json?raw';

export type Action = Parameters<Draft['perform']>[0];
export type Tab = 'Assets' | 'Map settings';

const mapsOf = (module: MainModule): DraftKind<Draft> => ({
  game: 'park',
  noun: 'map',
  template: courtyard,
  templateName: 'the courtyard template',
  blank: module.emptyLot(),
  maxBytes: module.maxMapBytes,
  open: (map) => module.openDraft(map),
});

export class Session extends EditorSession<Draft, Stage> {
  readonly module: MainModule;
  readonly cards: Card[];
  readonly previews = new Previews();

  /** A new value after every command. */
  readonly state: Observable<State>;
  /** A new value whenever the pointer moves, so it goes straight to its elements. */
  readonly feedback: Observable<Feedback>;
  readonly tab = new Observable<Tab>('Assets');
  readonly snap: Observable<{ road: number; prop: number }>;

  readonly #painter: InstanceType<MainModule['Canvas']>;

  constructor(module: MainModule) {
    super(mapsOf(module), 'Map canvas', (selector, quality) => new module.Stage(selector, quality));
    this.module = module;
    this.cards = module.cards();
    this.snap = new Observable({ road: module.roadSnaps()[0] ?? 0, prop: module.propSnaps()[0] ?? 0 });
    this.state = new Observable(module.stateOf(this.draft));
    this.feedback = new Observable(module.feedbackOf(this.draft));
    this.#painter = new module.Canvas();
    this.snap.subscribe(() => {
      this.publish();
    });
  }

  perform(action: Action): void {
    this.act((draft) => {
      draft.perform(action);
    });
  }

  protected publish(): void {
    const { canvas } = this.graphics;
    this.updateView((draft) => {
      if (canvas.isConnected) draft.resize(canvas.clientWidth, canvas.clientHeight);
      draft.setSnap(this.snap.value.road, this.snap.value.prop);
      draft.hover();
    });
    this.state.value = this.module.stateOf(this.draft);
  }

  protected publishFeedback(): void {
    this.feedback.value = this.module.feedbackOf(this.draft);
  }

  protected draw(elapsedSeconds: number): void {
    const { graphics } = this;
    this.previews.drawSome(graphics, (ids) => {
      this.#painter.drawCards(ids, graphics.stage);
    });
    graphics.drawIfStale((stage) => {
      this.#painter.draw(this.draft, stage, elapsedSeconds);
    });
  }

  protected probe(): unknown {
    return {
      ...this.module.stateOf(this.draft),
      ...this.module.feedbackOf(this.draft),
      ...this.graphics.stage.report(),
      status: this.draft.status(),
      map: JSON.parse(this.draft.saved()) as unknown,
    };
  }
}

export const loadSession = sharedUntilFailure(async () => new Session(await loadModule(createModule, wasmUrl)));

/** What every panel is given. */
export interface PanelProps {
  session: Session;
  state: State;
}
