// The player's own bench: its clock, save, address and bests.
import type { Link, MainModule, Reply, Session } from '#wasm/pc.js';
import { setParameters } from '#web/shell/address.ts';
import { frames } from '#web/shell/frames.ts';
import { Observable } from '#web/shell/observable.ts';
import { Slot, watchOtherTabs } from '#web/shell/storage.ts';
import { leaveSummary } from '#web/shell/summary.ts';

import type { Action } from '../bench/driver.ts';
import { SavedGame } from '../bench/saved-game.ts';
import { playReply } from '../sounds.ts';
import { type Bests, readBest, readBests, slotOf } from './bests.ts';
import { RoundDriver, specSheet } from './round-driver.ts';

export class Driver extends RoundDriver {
  /** Whether the round is a link's, and the player has yet to make a move. Until then it is not saved. */
  readonly isShared = new Observable(false);
  readonly bests = new Observable<Bests>(new Map());
  readonly hasSaveFailed = new Observable(false);
  isNewBest = false;
  hasOwnRound = false;

  readonly #saved: SavedGame;
  /** What the clock showed when the round was last saved or loaded. */
  #savedClock: string;
  /** When another tab's round was taken up, until the next frame. */
  #followedAtMs: number | undefined;

  /** Uses no browser API, so the build can render a page with it. */
  constructor(module: MainModule) {
    super(module);
    this.#saved = new SavedGame(new Slot('pc.round'), {
      save: () => this.session.save(Date.now()),
      load: (bytes) => this.session.load(bytes, Date.now()),
      isFromLaterRelease: (bytes) => module.isFromLaterRelease(bytes),
    });
    this.#savedClock = this.clock.value;
    this.say('Follow the steps, or open the Menu for four more modes and a repair shop.');
  }

  /** Takes up the saved round, if there is one. */
  resume(): void {
    const loaded = this.#saved.load();
    this.bests.value = readBests(this.module);
    this.#savedClock = this.round.clock();
    this.isNewBest = false;
    this.hasOwnRound = loaded === true;
    if (loaded === true) this.show(this.round.resume());
    else if (loaded) this.say(`Your saved round could not be opened. ${loaded}`, true);
  }

  /** Uses no browser API either. */
  openLink(link: Link): void {
    const reply = this.session.openLink(link);
    this.isShared.value = reply.text !== '';
    if (!this.isShared.value) return;
    this.show(reply);
    this.drawer.value = specSheet;
  }

  override start(): void {
    if (!this.isShared.value) this.#writeAddress();
    let wasHidden = false;
    document.addEventListener('visibilitychange', () => (wasHidden = true));
    frames.subscribe(({ elapsedSeconds }) => {
      // A hidden tab's first frame spans all the time away, and the other tab has already counted some of that.
      const sinceFollowed = this.#followedAtMs === undefined ? Infinity : (Date.now() - this.#followedAtMs) / 1000;
      const seconds = Math.min(elapsedSeconds, Math.max(sinceFollowed, 0));
      if (wasHidden) this.session.passTime(seconds);
      else this.session.advance(seconds);
      this.#followedAtMs = undefined;
      wasHidden = false;
      this.clock.value = this.round.clock();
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
    super.start();
  }

  play(action: Action, target = 0, option = 0): void {
    this.#act(() => this.round.play(action, target, option));
  }

  replace(command: (session: Session) => Reply): void {
    this.#act(() => command(this.session));
  }

  /** Names even the standard build, since a bare address opens whatever round its reader has saved. */
  readonly writeShareLink = (): void => {
    setParameters({ ...this.session.link() });
  };

  #act(move: () => Reply): void {
    // Another tab has changed the round that this move was meant for.
    if (this.#followOtherTab()) return;
    const reply = move();
    if (reply.text === '') return;
    this.isShared.value = false;
    this.show(reply);
    this.isNewBest = reply.cue === 'booted' && this.#record();
    this.#save();
    this.#writeAddress();
    playReply(reply);
  }

  #writeAddress(): void {
    setParameters({ ...this.session.link(), ...(this.state.value.isShipped && { b: '' }) });
  }

  /** Returns whether another tab had saved, and this one now shows that round. */
  #followOtherTab(): boolean {
    if (!this.#saved.hasChanged()) return false;
    const link = this.isShared.value && this.session.link();
    this.resume();
    this.#followedAtMs = Date.now();
    if (link) this.openLink(link);
    else this.#writeAddress();
    return !link;
  }

  #save(): void {
    this.hasSaveFailed.value = !this.#saved.save();
    this.#savedClock = this.round.clock();
  }

  /** Returns whether it is a new best, and has been stored. */
  #record(): boolean {
    const { name, bestId, score } = this.state.value;
    if (!score) return false;
    leaveSummary('pc', { text: `Last build: ${name}, ${this.module.starsText(score)}`, next: 'pc/build' });
    const isNew = this.module.isNewBest(this.round, readBest(this.module, bestId)) && slotOf(bestId).write(score);
    this.bests.value = readBests(this.module);
    return isNew;
  }
}
