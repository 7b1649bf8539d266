// A party's round: the same game loop, for a round that the server runs and that waits for nobody.
import type { MainModule, Match, OnlineRound, StandingRow } from '#wasm/rc.js';
import { firstPhonePad } from '#web/shared/pads/seats.ts';
import type { Engine } from '#web/shell/game-loop.ts';
import { pads } from '#web/shell/input/gamepads.ts';
import { Observable } from '#web/shell/observable.ts';

import { rightSidePad, shareKeyboard } from '../controls.ts';
import { Driver, type RcModule } from '../driver.ts';
import { keepSeating, storedSeating } from './seating.ts';

export type PartyModule = RcModule & Pick<MainModule, 'restoreSeat'>;

/** Any quicker, and rows that are level would flicker. */
const standingsSeconds = 0.25;

export class PartyDriver extends Driver {
  readonly match: Match;
  readonly standings = new Observable<StandingRow[]>([]);
  readonly canWatch = new Observable(false);
  #secondsToStandings = 0;

  constructor(engine: Engine<PartyModule>, { game, match }: OnlineRound) {
    super(engine, game);
    this.match = match;
    for (const [player, pad] of storedSeating().entries())
      if (pad !== undefined) engine.module.restoreSeat(game, player, pad);
  }

  readonly watchNext = this.command(() => {
    this.match.watchNext();
  });

  protected override listen(signal: AbortSignal): void {
    const { keyboard } = this.module;
    // A pad that is picked up takes over its owner's car, but a phone is somebody else's.
    let hasDriven = false;
    this.actions.keyboard.pressed.subscribe((action) => (hasDriven ||= action === 'forward'), signal);
    pads.subscribe(([first]) => {
      if (hasDriven && !this.hud.value.isShared && (first?.index ?? 0) >= firstPhonePad) this.admit(keyboard);
    }, signal);
    super.listen(signal);
    shareKeyboard(storedSeating().includes(rightSidePad));
    let kept = '';
    this.hud.subscribe((hud) => {
      const seats = hud.isShared ? hud.panels.map(({ player, pad }) => [player, pad]).join() : '';
      if (seats !== '' && seats !== kept) keepSeating(hud, [keyboard, rightSidePad]);
      kept = seats;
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
