// The player's trophies, laps, cup and choices, for as long as a venue's page is open.
import type { CarCard, CupState, LapRecord, MainModule, WonTrophy } from '#wasm/rc_shop.js';
import { Observable } from '#web/shell/observable.ts';
import { Preference } from '#web/shell/preference.ts';
import { Slot } from '#web/shell/storage.ts';
import { leaveSummary } from '#web/shell/summary.ts';
import { toBase64 } from '#web/shell/packed-text.ts';

import { type Venue, venues } from '../places.ts';
import { summaryOf } from '../stored.ts';
import { Garage } from './garage.ts';
import type { ListedTrack } from './listed-track.ts';
import { MergedSave } from './merged-save.ts';
import { type Level, levels } from './names.ts';
import { bytesIn, cupFormat, lapFormat, saveNames, sharedLapsFormat, trophyFormat } from './stored.ts';

/** A cup, as the module reads it. */
export type Cup = Uint8Array<ArrayBuffer>;

export class Career {
  readonly module: MainModule;
  readonly venue: Venue;
  /** The venue's own, in the order of its cup. */
  readonly tracks: ListedTrack[];
  readonly garage: Garage;
  readonly level = new Preference<Level>('rc.rival-level', levels);
  readonly rivalCount: Preference<number>;
  /** Counts changes to the trophies, the laps and the cup, so that a screen can follow them all. */
  readonly revision = new Observable(0);
  /** Those that have been earned on this page, and not yet shown to the player. */
  readonly newCars = new Observable<CarCard[]>([]);
  /** Whether a result could not be stored. */
  readonly isUnsaved = new Observable(false);

  readonly #trophies: { cup: Venue; level: Level; save: MergedSave<number> }[];
  readonly #laps: Map<string, MergedSave<LapRecord>>;
  readonly #cup: MergedSave<string>;
  #sharedLaps: MergedSave<string[]> | undefined;

  constructor(module: MainModule, venue: Venue, tracks: ListedTrack[]) {
    this.module = module;
    this.venue = venue;
    this.tracks = tracks;
    this.#trophies = venues.flatMap((cup) =>
      levels.map((level) => ({ cup, level, save: new MergedSave(saveNames.trophy(cup, level), trophyFormat(module)) })),
    );
    this.#laps = new Map(
      tracks.map(({ id, fingerprint }) => [id, new MergedSave(saveNames.lap(id), lapFormat(module, fingerprint))]),
    );
    this.#cup = new MergedSave(saveNames.cup(venue), cupFormat(module));
    for (const save of [...this.#trophies.map((trophy) => trophy.save), ...this.#laps.values(), this.#cup])
      save.subscribe(() => ++this.revision.value);
    const counts = Array.from({ length: module.mostRivals }, (_, index) => index + 1);
    this.rivalCount = new Preference('rc.rival-count', counts);
    this.level.load();
    this.rivalCount.load();
    this.garage = new Garage(() => this.cars());
  }

  trophies(): WonTrophy[] {
    return this.#trophies.flatMap(({ cup, level, save: { value } }) => (value ? { cup, level, place: value } : []));
  }

  cars(): CarCard[] {
    return this.module.cars(this.trophies());
  }

  bestLap(track: string): LapRecord | undefined {
    return this.#laps.get(track)?.value;
  }

  keepLap(track: string, lap: LapRecord): void {
    this.#keep(this.#laps.get(track), lap);
  }

  /** Runs on tracks from links and the library. */
  sharedRuns(): Uint8Array<ArrayBuffer>[] {
    return (this.#sharedLapsSave().value ?? []).map(bytesIn);
  }

  keepSharedRun(run: Uint8Array): void {
    this.#keep(this.#sharedLapsSave(), [toBase64(run)]);
  }

  /** The one that has a race left, if any. */
  openCup(): { cup: Cup; state: CupState } | undefined {
    if (this.#cup.value === undefined) return undefined;
    const cup = bytesIn(this.#cup.value);
    const state = this.module.cupState(cup);
    return state.isOver ? undefined : { cup, state };
  }

  beginCup(): Cup {
    const cup = this.module.beginCup(this.level.value ?? 'easy', this.trophies(), Date.now());
    this.keepCup(cup);
    return cup;
  }

  /** With its trophy, if it has ended on the podium. */
  keepCup(cup: Cup): void {
    const { isOver, level, place } = this.module.cupState(cup);
    const wereLocked = this.cars().filter(({ lockedUntil }) => lockedUntil);
    const trophy = this.#trophies.find((each) => each.cup === this.venue && each.level === level);
    if (isOver && this.module.rcIsPodium(place)) this.#keep(trophy?.save, place);
    this.#keep(this.#cup, toBase64(cup));
    const earned = this.cars().filter(({ id, lockedUntil }) => !lockedUntil && wereLocked.some((car) => car.id === id));
    this.newCars.value = [...this.newCars.value, ...earned];
  }

  #sharedLapsSave(): MergedSave<string[]> {
    return (this.#sharedLaps ??= new MergedSave(saveNames.sharedLaps, sharedLapsFormat(this.module)));
  }

  #keep<Data>(save: MergedSave<Data> | undefined, data: Data): void {
    if (!save?.offer(data)) this.isUnsaved.value = true;
    leaveSummary('rc', summaryOf(Slot.namesUnder('rc.'), this.module.challengeCount()));
  }
}
