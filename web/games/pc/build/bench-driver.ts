// Joins a round in the rules' module to the page, alone or in a party: its state, its messages, and its 3D if there is any.
import type { BenchViewState, Line, MainModule, Reply, Round, Session, State } from '#wasm/pc.js';
import { LazyStage } from '#web/shared/exhibit/stage.ts';
import { downloaded } from '#web/shell/loading.ts';
import { Observable } from '#web/shell/observable.ts';

import type { Action, BenchScene } from './scene.ts';

export const chosenOf = (lines: Line[]): Line | undefined => lines.find(({ isOn }) => isOn);

const openingMessage = 'Pick a part from the tray and press Place. Next step picks the right one for you.';

export abstract class BenchDriver {
  readonly module: MainModule;
  readonly state: Observable<State>;
  readonly viewState: Observable<BenchViewState>;
  /** The count makes a repeated message be announced again. */
  readonly message = new Observable({ text: openingMessage, isRefusal: false, count: 0 });
  readonly clock: Observable<string>;
  readonly showsHeat = new Observable(false);
  /** Counts up whenever the player puts one round in the place of another. */
  readonly roundsOpened = new Observable(0);
  readonly hasSaveFailed = new Observable(false);
  readonly stage = new LazyStage<BenchScene>();

  protected readonly session: Session;
  protected readonly round: Round;

  /** Uses no browser API, so the build can render a page with it. */
  constructor(module: MainModule) {
    this.module = module;
    this.session = new module.Session(Math.floor(Math.random() * 2 ** 31));
    this.round = this.session.round();
    this.state = new Observable(module.stateOf(this.session));
    this.viewState = new Observable(this.round.viewState());
    this.clock = new Observable(this.round.clock());
  }

  /** The target is a part, a slot or a kind, and the option is the one of a kind to swap to. */
  abstract play(action: Action, target?: number, option?: number): void;

  /** For a button. */
  handler(action: Action, target?: number, option?: number): () => void {
    return () => {
      this.play(action, target, option);
    };
  }

  start(): void {
    addEventListener('keydown', ({ code, target, ctrlKey, metaKey, altKey, repeat }) => {
      if (ctrlKey || metaKey || altKey || repeat || target instanceof HTMLInputElement) return;
      if (code === 'KeyP') this.play('place');
      if (code === 'Escape') this.play('putDown');
    });
    this.stage.offer(async () => (await downloaded('The viewer', import('./scene.ts'))).BenchScene.open(this));
    window.tinkeryardState = () => ({
      ...this.viewState.value,
      phase: this.stage.state.value.phase,
      mistakes: this.state.value.mistakes,
      ...this.stage.scene?.probe(),
    });
  }

  protected show({ text, cue }: Reply): void {
    this.state.value = this.module.stateOf(this.session);
    this.viewState.value = this.round.viewState();
    this.clock.value = this.round.clock();
    if (text !== '') this.say(text, cue === 'refused');
  }

  protected say(text: string, isRefusal: boolean): void {
    this.message.value = { text, isRefusal, count: this.message.value.count + 1 };
  }
}
