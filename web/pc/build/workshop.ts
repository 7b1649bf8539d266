// Joins a round in the rules' module to the page: its clock, address, bests, sounds, and its 3D if there is any.
import type { Line, MainModule, Reply, Round, State, Tableau } from '#wasm/pc.js';
import { LazyStage } from '#web/exhibit/stage.ts';
import { setParameters } from '#web/shell/address.ts';
import { frames } from '#web/shell/frames.ts';
import { downloaded } from '#web/shell/loading.ts';
import { Observable } from '#web/shell/observable.ts';
import { leaveSummary } from '#web/shell/summary.ts';

import { playReply } from '../sounds.ts';
import { type Best, offerBest } from './bests.ts';
import type { BenchScene } from './scene.ts';

export type Move = (round: Round) => Reply;

export const chosenOf = (lines: Line[]): Line | undefined => lines.find(({ isOn }) => isOn);

const openingMessage = 'Pick a part from the tray and press Place. Next step picks the right one for you.';

export class Workshop {
  readonly module: MainModule;
  readonly state: Observable<State>;
  readonly tableau: Observable<Tableau>;
  /** The count makes the same words twice into news. */
  readonly message = new Observable({ text: openingMessage, isRefusal: false, count: 0 });
  readonly clock: Observable<string>;
  readonly showsHeat = new Observable(false);
  /** Whether the picks are still those that a link brought. */
  readonly isShared: Observable<boolean>;
  readonly stage = new LazyStage<BenchScene>();
  best: Best | undefined;

  readonly #round: Round;

  /** Touches nothing of the browser, so the build can render a page with it. */
  constructor(module: MainModule, code: string) {
    this.module = module;
    this.#round = new module.Round(code, Math.floor(Math.random() * 2 ** 31));
    this.state = new Observable(module.stateOf(this.#round));
    this.tableau = new Observable(this.#round.tableau());
    this.clock = new Observable(this.#round.clock());
    this.isShared = new Observable(!this.state.value.isShipped);
  }

  start(): void {
    frames.subscribe(({ elapsedSeconds }) => {
      this.#round.passTime(elapsedSeconds);
      this.clock.value = this.#round.clock();
    });
    addEventListener('keydown', ({ code, target, ctrlKey, metaKey, altKey, repeat }) => {
      if (ctrlKey || metaKey || altKey || repeat || target instanceof HTMLInputElement) return;
      if (code === 'KeyP') this.play((round) => round.place());
      if (code === 'Escape') this.play((round) => round.putDown());
    });
    this.stage.offer(async () => (await downloaded('The viewer', import('./scene.ts'))).BenchScene.open(this));
    window.tinkeryardState = () => ({
      ...this.tableau.value,
      phase: this.stage.state.value.phase,
      mistakes: this.state.value.mistakes,
      ...this.stage.scene?.probe(),
    });
  }

  play(move: Move): void {
    const reply = move(this.#round);
    if (reply.text === '') return;
    const state = this.module.stateOf(this.#round);
    const tableau = this.#round.tableau();
    if (tableau.code !== this.tableau.value.code) {
      setParameters({ b: state.isShipped ? '' : tableau.code });
      this.isShared.value = false;
    }
    if (reply.cue === 'booted') this.#record(state);
    this.state.value = state;
    this.tableau.value = tableau;
    this.clock.value = this.#round.clock();
    this.message.value = { text: reply.text, isRefusal: reply.cue === 'refused', count: this.message.value.count + 1 };
    playReply(reply);
  }

  /** For a button. */
  handler(move: Move): () => void {
    return () => {
      this.play(move);
    };
  }

  #record({ modes, tiers, score }: State): void {
    const [mode, tier] = [chosenOf(modes), chosenOf(tiers)];
    if (!score || !mode || !tier) return;
    this.best = offerBest(this.module, mode.id, tier.id, score);
    const text = `Last build: ${mode.label}, ${tier.label}, ${String(score.stars)} of 3 stars`;
    leaveSummary('pc', { text, next: 'pc/build' });
  }
}
