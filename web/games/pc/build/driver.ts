// Joins a session in the rules' module to the page: its clock, save, address, bests, sounds, and its 3D if there is any.
import type { Line, Link, MainModule, Reply, Round, Session, State, BenchViewState } from '#wasm/pc.js';
import { LazyStage } from '#web/shared/exhibit/stage.ts';
import { setParameters } from '#web/shell/address.ts';
import { frames } from '#web/shell/frames.ts';
import { downloaded } from '#web/shell/loading.ts';
import { Observable } from '#web/shell/observable.ts';
import { watchOtherTabs } from '#web/shell/storage.ts';
import { leaveSummary } from '#web/shell/summary.ts';

import { playReply } from '../sounds.ts';
import { type Bests, readBest, readBests, slotOf } from './bests.ts';
import { SavedRound } from './saved-round.ts';
import type { BenchScene } from './scene.ts';

export type Move = (round: Round) => Reply;

export const chosenOf = (lines: Line[]): Line | undefined => lines.find(({ isOn }) => isOn);

const openingMessage = 'Pick a part from the tray and press Place. Next step picks the right one for you.';

export class Driver {
  readonly module: MainModule;
  readonly state: Observable<State>;
  readonly viewState: Observable<BenchViewState>;
  /** The count makes a repeated message be announced again. */
  readonly message = new Observable({ text: openingMessage, isRefusal: false, count: 0 });
  readonly clock: Observable<string>;
  readonly showsHeat = new Observable(false);
  /** Whether the round is a link's, and the player has yet to make a move. Until then it is not saved. */
  readonly isShared = new Observable(false);
  /** Counts up whenever the player puts one round in the place of another. */
  readonly roundsOpened = new Observable(0);
  readonly hasSaveFailed = new Observable(false);
  readonly bests = new Observable<Bests>(new Map());
  readonly stage = new LazyStage<BenchScene>();
  isNewBest = false;
  hasOwnRound = false;

  readonly #session: Session;
  readonly #round: Round;
  readonly #saved: SavedRound;
  /** What the clock showed when the round was last saved or loaded. */
  #savedClock: string;
  /** When another tab's round was taken up, until the next frame. */
  #followedAtMs: number | undefined;

  /** Uses no browser API, so the build can render a page with it. */
  constructor(module: MainModule) {
    this.module = module;
    this.#session = new module.Session(Math.floor(Math.random() * 2 ** 31));
    this.#round = this.#session.round();
    this.#saved = new SavedRound(module, this.#session);
    this.state = new Observable(module.stateOf(this.#session));
    this.viewState = new Observable(this.#round.viewState());
    this.#savedClock = this.#round.clock();
    this.clock = new Observable(this.#savedClock);
  }

  /** Takes up the saved round, if there is one. */
  resume(): void {
    const loaded = this.#saved.load();
    this.bests.value = readBests(this.module);
    this.#savedClock = this.#round.clock();
    this.isNewBest = false;
    this.hasOwnRound = loaded === true;
    if (loaded === true) this.#show(this.#round.resume());
    else if (loaded) this.#say(`Your saved round could not be opened. ${loaded}`, true);
  }

  /** Uses no browser API either. */
  openLink(link: Link): void {
    const reply = this.#session.openLink(link);
    this.isShared.value = reply.text !== '';
    if (this.isShared.value) this.#show(reply);
  }

  start(): void {
    if (!this.isShared.value) this.#writeAddress();
    let wasHidden = false;
    document.addEventListener('visibilitychange', () => (wasHidden = true));
    frames.subscribe(({ elapsedSeconds }) => {
      // A hidden tab's first frame spans all the time away, and the other tab has already counted some of that.
      const sinceFollowed = this.#followedAtMs === undefined ? Infinity : (Date.now() - this.#followedAtMs) / 1000;
      const seconds = Math.min(elapsedSeconds, Math.max(sinceFollowed, 0));
      if (wasHidden) this.#session.passTime(seconds);
      else this.#session.advance(seconds);
      this.#followedAtMs = undefined;
      wasHidden = false;
      this.clock.value = this.#round.clock();
    });
    watchOtherTabs(() => {
      this.bests.value = readBests(this.module);
      this.#followOtherTab();
    });
    const saveClock = (): void => {
      if (this.clock.value !== this.#savedClock && !this.isShared.value && !this.#followOtherTab()) this.#save();
    };
    document.addEventListener('visibilitychange', saveClock);
    addEventListener('pagehide', saveClock);
    addEventListener('keydown', ({ code, target, ctrlKey, metaKey, altKey, repeat }) => {
      if (ctrlKey || metaKey || altKey || repeat || target instanceof HTMLInputElement) return;
      if (code === 'KeyP') this.play((round) => round.place());
      if (code === 'Escape') this.play((round) => round.putDown());
    });
    this.stage.offer(async () => (await downloaded('The viewer', import('./scene.ts'))).BenchScene.open(this));
    window.tinkeryardState = () => ({
      ...this.viewState.value,
      phase: this.stage.state.value.phase,
      mistakes: this.state.value.mistakes,
      ...this.stage.scene?.probe(),
    });
  }

  play(move: Move): void {
    // Another tab has changed the round that this move was meant for.
    if (this.#followOtherTab()) return;
    const reply = move(this.#round);
    if (reply.text === '') return;
    this.isShared.value = false;
    this.#show(reply);
    this.isNewBest = reply.cue === 'booted' && this.#record();
    this.#save();
    this.#writeAddress();
    playReply(reply);
  }

  replace(command: (session: Session) => Reply): void {
    this.play(() => command(this.#session));
    ++this.roundsOpened.value;
  }

  /** For a button. */
  handler(move: Move): () => void {
    return () => {
      this.play(move);
    };
  }

  /** Names even the standard build, since a bare address opens whatever round its reader has saved. */
  readonly writeShareLink = (): void => {
    setParameters({ ...this.#session.link() });
  };

  #writeAddress(): void {
    setParameters({ ...this.#session.link(), ...(this.state.value.isShipped && { b: '' }) });
  }

  /** Returns whether another tab had saved, and this one now shows that round. */
  #followOtherTab(): boolean {
    if (!this.#saved.hasChanged()) return false;
    const link = this.isShared.value && this.#session.link();
    this.resume();
    this.#followedAtMs = Date.now();
    if (link) this.openLink(link);
    else this.#writeAddress();
    return !link;
  }

  #save(): void {
    this.hasSaveFailed.value = !this.#saved.save();
    this.#savedClock = this.#round.clock();
  }

  #show({ text, cue }: Reply): void {
    this.state.value = this.module.stateOf(this.#session);
    this.viewState.value = this.#round.viewState();
    this.clock.value = this.#round.clock();
    this.#say(text, cue === 'refused');
  }

  #say(text: string, isRefusal: boolean): void {
    this.message.value = { text, isRefusal, count: this.message.value.count + 1 };
  }

  /** Returns whether it is a new best, and has been stored. */
  #record(): boolean {
    const { name, bestId, score } = this.state.value;
    if (!score) return false;
    leaveSummary('pc', { text: `Last build: ${name}, ${this.module.starsText(score)}`, next: 'pc/build' });
    const isNew = this.module.isNewBest(this.#round, readBest(this.module, bestId)) && slotOf(bestId).write(score);
    this.bests.value = readBests(this.module);
    return isNew;
  }
}
