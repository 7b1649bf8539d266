// The game on one track: the same loop, with rivals to enter, lap times to show and a cup to score.
import type { MainModule, RaceHud, TrackFacts, TrackGame } from '#wasm/rc_shop.js';
import type { Engine } from '#web/shell/game-loop.ts';
import { Observable } from '#web/shell/observable.ts';

import type { Action } from '../controls.ts';
import { Driver, type Mode } from '../driver.ts';
import type { Career, Cup } from './career.ts';
import type { CarId, ChosenCar } from './garage.ts';
import { LapRecords } from './lap-records.ts';
import type { Source } from './sources.ts';

/** A cup as it stands before this race, and then with it. */
export interface CupRace {
  before: Cup;
  after?: Cup;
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
  #hasStopped = false;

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
    module.enterRace(this.race, id, rod?.tuning, level.value ?? 'easy', rivals, this.career.trophies(), Date.now());
    this.start(mode);
  }

  enterCup(cupRace: CupRace): void {
    const { id, rod } = this.career.garage.car.value;
    this.career.module.enterCup(this.race, id, rod?.tuning, cupRace.before);
    this.cupRace = cupRace;
    this.start('rivals');
  }

  /** Stands that car behind the menu, whether or not it is earned. With none, the chosen one is back. */
  preview(id: CarId = this.career.garage.car.value.id): void {
    // A dialog may close because the page has gone on to another track.
    if (this.#hasStopped) return;
    this.career.module.showCar(this.race, id);
    this.graphics.isStale = true;
  }

  protected override listen(signal: AbortSignal): void {
    super.listen(signal);
    this.career.garage.car.subscribe(this.#showCar, signal);
    signal.addEventListener('abort', () => {
      this.#hasStopped = true;
      this.race.delete();
    });
  }

  protected override loadCar(): void {
    this.#showCar(this.career.garage.car.value);
  }

  readonly #showCar = ({ id, rod }: ChosenCar): void => {
    this.game.setCarModel(rod?.model ?? '');
    this.preview(id);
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
    if (screen === 'result' && this.cupRace && !this.cupRace.after) {
      this.cupRace.after = this.career.module.scoreCup(this.race, this.cupRace.before);
      this.career.keepCup(this.cupRace.after);
    }
    if (screen === 'menu') this.cupRace = undefined;
    return steps;
  }
}
