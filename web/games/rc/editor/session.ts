// The track editor's module, and what its panels show of the open draft.
import type { Card, Draft, Feedback, MainModule, Stage, State } from '#wasm/track_editor.js';
import { prefersReducedMotion } from '#web/shell/device.ts';
import type { DraftKind } from '#web/shell/editor/draft.ts';
import { Previews } from '#web/shell/editor/previews.ts';
import { EditorSession } from '#web/shell/editor/session.ts';
import { Observable } from '#web/shell/observable.ts';

import { TestDriver } from './test-driver.ts';

export type Action = Parameters<Draft['perform']>[0];

function tracksOf(module: MainModule): DraftKind<Draft> {
  const blank = module.newTrack();
  return {
    game: 'rc',
    noun: 'track',
    template: blank,
    templateName: 'a new track',
    blank,
    maxBytes: module.maxTrackBytes,
    open: (track) => module.openDraft(track),
  };
}

export class Session extends EditorSession<Draft, Stage> {
  readonly module: MainModule;
  readonly pieceCards: Card[];

  /** A new value after every command. */
  readonly state: Observable<State>;
  /** A new value whenever the pointer moves, so it goes straight to its elements. */
  readonly feedback: Observable<Feedback>;
  /** Defined while the canvas shows a test drive. */
  readonly driver = new Observable<TestDriver | undefined>(undefined);

  readonly #painter: InstanceType<MainModule['Canvas']>;
  /** Two venues may have props of one name. */
  readonly #previews = { shop: new Previews(), kitchen: new Previews(), garden: new Previews() };

  constructor(module: MainModule) {
    super(tracksOf(module), 'Track canvas', (selector, quality) => new module.Stage(selector, quality));
    this.module = module;
    this.pieceCards = module.pieceCards();
    this.state = new Observable(module.stateOf(this.draft));
    this.feedback = new Observable(module.feedbackOf(this.draft));
    this.#painter = new module.Canvas();
  }

  get previews(): Previews {
    return this.#previews[this.state.value.venue];
  }

  perform(action: Action): void {
    this.act((draft) => {
      draft.perform(action);
    });
  }

  /** Freely from the selection, or one timed lap from the grid. */
  startDriving(mode: 'free' | 'trial'): void {
    this.commitTypedText();
    this.driver.value = new TestDriver(this, this.module.openTestDrive(this.draft, mode === 'free'), mode, () => {
      this.driver.value = undefined;
    });
  }

  protected publish(): void {
    const { canvas } = this.graphics;
    this.updateView((draft) => {
      if (canvas.isConnected && !this.driver.value) draft.resize(canvas.clientWidth, canvas.clientHeight);
      draft.animate(0, prefersReducedMotion.value);
      draft.hover();
    });
    this.state.value = this.module.stateOf(this.draft);
  }

  protected publishFeedback(): void {
    this.feedback.value = this.module.feedbackOf(this.draft);
  }

  protected draw(elapsedSeconds: number): void {
    const { graphics, draft } = this;
    this.previews.drawSome(graphics, (ids) => {
      this.#painter.drawCards(draft, ids, graphics.stage);
    });
    if (draft.animate(elapsedSeconds, prefersReducedMotion.value)) this.updateView(() => true);
    graphics.isStale ||= this.#painter.isBuilding();
    graphics.drawIfStale((stage) => {
      this.#painter.draw(draft, stage, elapsedSeconds);
    });
  }

  protected probe(): unknown {
    const { module, draft } = this;
    return {
      ...module.stateOf(draft),
      ...module.feedbackOf(draft),
      ...this.graphics.stage.report(),
      heapBytes: module.heapBytes(),
      track: JSON.parse(draft.saved()) as unknown,
      pixelOf: (x: number, y: number, z: number) => module.pixelOf(draft, { x, y, z }),
    };
  }
}

/** What every panel is given. */
export interface PanelProps {
  session: Session;
  state: State;
}
