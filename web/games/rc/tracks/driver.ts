// The game on one track: the same loop, with rivals to enter, lap times to show and a cup to score.
import type { CarCard, MainModule, RaceHud, TrackFacts, TrackGame } from '#wasm/rc_shop.js';
import type { Engine } from '#web/shell/game-loop.ts';
import { Observable } from '#web/shell/observable.ts';

import type { Action } from '../controls.ts';
import { Driver, type Mode } from '../driver.ts';
import type { Career, Cup } from './career.ts';
import type { ChosenCar } from './garage.ts';
import { LapRecords } from './lap-records.ts';
import type { Source } from './sources.ts';

/** A cup as it stands before this race, and then with it. */
export interface CupRace {
  before: Cup;
  outcome?: { cup: Cup; earned: CarCard[] };
  /** Goes on to the cup's next race. */
  goOn: (cup: Cup) => void;
}

export class TrackDriver extends Driver {
  declare readonly records: LapRecords;
  readonly career: Career;
  readonly source: Source;
  readonly race: TrackGame;
  readonly facts: TrackFacts;
  /** It changes every frame. */
  readonly raceHud: Observable<RaceHud>;
  /** Until the menu, if this is one of a cup's races. */
  cupRace: CupRace | undefined;

  constructor(engine: Engine<MainModule>, career: Career, source: Source, race: TrackGame) {
    const [game, facts] = [race.game(), race.facts()];
    super(engine, game, new LapRecords(career, game, source.id, facts.fingerprint));
    this.career = career;
    this.source = source;
    this.race = race;
    this.facts = facts;
    this.raceHud = new Observable(race.follow());
  }

  /** From the menu, with the car and the rivals that are now chosen. */
  enter(mode: Mode): void {
    const { garage, level, rivalCount, module } = this.career;
    const rivals = rivalCount.value ?? module.mostRivals;
    const { id, rod } = garage.car.value;
    this.race.enter(id, rod?.tuning, level.value ?? 'easy', rivals, this.career.trophies(), Date.now());
    this.start(mode);
  }

  enterCup(cupRace: CupRace): void {
    const { id, rod } = this.career.garage.car.value;
    this.race.enterCup(id, rod?.tuning, cupRace.before);
    this.cupRace = cupRace;
    this.start('rivals');
  }

  protected override listen(signal: AbortSignal): void {
    super.listen(signal);
    this.career.garage.car.subscribe(this.#showCar, signal);
    signal.addEventListener('abort', () => {
      this.race.delete();
    });
  }

  protected override loadCar(): void {
    this.#showCar(this.career.garage.car.value);
  }

  readonly #showCar = ({ id, rod }: ChosenCar): void => {
    this.game.setCarModel(rod?.model ?? '');
    this.race.showCar(id);
    this.graphics.isStale = true;
    // A page that resumes a cup is at its briefing before the rod has come.
    if (this.cupRace && this.hud.value.screen === 'briefing') this.enterCup(this.cupRace);
  };

  protected override onPress(action: Action): void {
    const { mode, screen } = this.hud.value;
    if (action === 'restart' && mode === 'trial' && screen === 'playing') this.restart();
    else super.onPress(action);
  }

  protected override probe(): object {
    return { ...super.probe(), race: this.raceHud.value, track: this.facts.name };
  }

  protected override advance(seconds: number): number {
    const steps = super.advance(seconds);
    this.raceHud.value = this.race.follow();
    const { screen } = this.hud.value;
    if (screen === 'result' && this.cupRace && !this.cupRace.outcome) {
      const cup = this.race.scoreCup(this.cupRace.before);
      this.cupRace.outcome = { cup, earned: this.career.keepCup(cup) };
    }
    if (screen === 'menu') this.cupRace = undefined;
    return steps;
  }
}
