// A party's round: the same game loop, for a round that the server runs and that waits for nobody.
import type { Match, OnlineRound, StandingRow } from '#wasm/rc.js';
import type { Engine } from '#web/shell/game-loop.ts';
import { Observable } from '#web/shell/observable.ts';
import { readInTab, writeInTab } from '#web/shell/tab-storage.ts';

import { rightSide, shareKeyboard } from '../controls.ts';
import { Driver, type RcModule } from '../driver.ts';

/** Any quicker, and rows that are level would flicker. */
const standingsSeconds = 0.25;

/** Each round is a new page, and whoever had the keyboard has it again. */
const keyboardSetting = 'rc.keyboard';

export class PartyDriver extends Driver {
  readonly match: Match;
  readonly standings = new Observable<StandingRow[]>([]);
  readonly canWatch = new Observable(false);
  #secondsToStandings = 0;

  constructor(engine: Engine<RcModule>, { game, match }: OnlineRound) {
    super(engine, game);
    this.match = match;
  }

  readonly watchNext = this.command(() => {
    this.match.watchNext();
  });

  protected override listen(signal: AbortSignal): void {
    super.listen(signal);
    const players = Number(readInTab(keyboardSetting) ?? 0);
    if (players > 0) this.admit(this.module.keyboard);
    if (players > 1) shareKeyboard(true);
    let kept = players;
    this.hud.subscribe(({ isShared, hasKeyboardPlayer }) => {
      const now = Number(hasKeyboardPlayer) + Number(rightSide.value !== undefined);
      if (isShared && now !== kept) writeInTab(keyboardSetting, String((kept = now)));
    }, signal);
  }

  protected override loadCar(): void {
    // The others could not see a rod, so everyone has the buggy.
  }

  protected override interrupt(): void {
    // Leaving the page lets go of the controls, and the round goes on.
  }

  protected override isStill(): boolean {
    return false;
  }

  protected override probe(): object {
    return { ...super.probe(), standings: this.match.standings() };
  }

  protected override advance(seconds: number): number {
    const steps = super.advance(seconds);
    this.#secondsToStandings -= seconds;
    if (this.#secondsToStandings > 0) return steps;
    this.#secondsToStandings = standingsSeconds;
    this.standings.value = this.match.standings();
    this.canWatch.value = this.match.canWatch();
    return steps;
  }
}
