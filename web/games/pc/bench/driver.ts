// Joins any bench in a rules module to its page: its state, its messages, its keys, and its 3D if there is any.
import type { BenchLists, BenchViewState, MoveButton, Reply } from '#wasm/pc.js';
import { LazyStage } from '#web/shared/exhibit/stage.ts';
import { downloaded } from '#web/shell/loading.ts';
import { Observable } from '#web/shell/observable.ts';

import type { BenchScene } from './scene.ts';
import { MachineRun } from './machine-run.ts';

export type Action = MoveButton['action'];

/** A dialog and a field have their own uses for keys. */
function isForBench({ target, ctrlKey, metaKey, altKey, repeat }: KeyboardEvent): boolean {
  return !(ctrlKey || metaKey || altKey || repeat || (target instanceof Element && target.closest('dialog, input')));
}

export abstract class BenchDriver {
  readonly viewState: Observable<BenchViewState>;
  readonly lists: Observable<BenchLists>;
  readonly run: MachineRun;
  /** The count makes a repeated message be announced again. */
  readonly message = new Observable({ text: '', isRefusal: false, count: 0 });
  /** The name of the one that is open, or nothing. */
  readonly drawer = new Observable('');
  readonly showsHeat = new Observable(false);
  readonly stage = new LazyStage<BenchScene>();

  /** Uses no browser API, so the build can render a page with it. */
  constructor(module: ConstructorParameters<typeof MachineRun>[0], viewState: BenchViewState, lists: BenchLists) {
    this.viewState = new Observable(viewState);
    this.lists = new Observable(lists);
    this.run = new MachineRun(module, this.viewState);
  }

  /** The target and the option are a Move's. */
  abstract play(action: Action, target?: number, option?: number): void;

  /** For a button. */
  handler(action: Action, target?: number, option?: number): () => void {
    return () => {
      this.play(action, target, option);
    };
  }

  start(): void {
    addEventListener('keydown', (event) => {
      if (isForBench(event)) this.#press(event.code);
    });
    this.run.start();
    this.stage.offer(async () => (await downloaded('The viewer', import('./scene.ts'))).BenchScene.open(this));
    window.tinkeryardState = () => this.probe();
  }

  protected probe(): object {
    return { ...this.viewState.value, phase: this.stage.state.value.phase, ...this.stage.scene?.probe() };
  }

  /** After a move, or whatever else has changed the bench. */
  protected showBench(viewState: BenchViewState, lists: BenchLists, { text, cue }: Reply): void {
    this.viewState.value = viewState;
    this.lists.value = lists;
    if (text !== '') this.say(text, cue === 'refused');
  }

  protected say(text: string, isRefusal = false): void {
    this.message.value = { text, isRefusal, count: this.message.value.count + 1 };
  }

  #press(key: string): void {
    const [first] = this.lists.value.choices;
    const { held } = this.viewState.value;
    if (key === 'KeyP' && first?.isProgress) this.play(first.action, first.target, first.option);
    if (key === 'KeyR' && held >= 0) this.play('turn', held);
    if (key !== 'Escape') return;
    if (this.drawer.value === '') this.play('putDown');
    else this.drawer.value = '';
  }
}
