// A party's race on a track, which adds the track's map, clock and warnings to the HUD.
import type { JSX } from 'preact';

import type { MainModule, OnlineRace, RaceHud, TrackFacts, TrackGame } from '#wasm/rc_shop_party.js';
import type { Engine } from '#web/shell/game-loop.ts';
import { orThrow } from '#web/shell/loading.ts';
import { Observable } from '#web/shell/observable.ts';

import { Hud } from '../hud/hud.tsx';
import { Calls, RaceClock, RaceMap } from '../tracks/hud/race-parts.tsx';
import { PartyDriver } from './driver.ts';
import { playRoundWith } from './round.tsx';
import '../tracks/styles/hud.css';

class TrackPartyDriver extends PartyDriver {
  readonly facts: TrackFacts;
  /** It changes every frame. */
  readonly raceHud: Observable<RaceHud>;
  readonly #race: TrackGame;

  constructor(engine: Engine<MainModule>, { round, race }: OnlineRace) {
    super(engine, round);
    this.#race = race;
    this.facts = race.facts();
    this.raceHud = new Observable(race.follow());
  }

  protected override advance(seconds: number): number {
    const steps = super.advance(seconds);
    this.raceHud.value = this.#race.follow();
    return steps;
  }
}

function TrackHud({ driver }: { driver: TrackPartyDriver }): JSX.Element {
  return (
    <Hud
      driver={driver}
      extrasFor={(player) => ({ readings: null, overlay: <Calls driver={driver} player={player} /> })}
    >
      <RaceClock driver={driver} />
      <RaceMap driver={driver} />
    </Hud>
  );
}

export function playTrackRound(createModule: (options: unknown) => Promise<MainModule>, wasmUrl: string): void {
  playRoundWith(createModule, wasmUrl, (engine, source) => {
    const driver = new TrackPartyDriver(engine, orThrow(engine.module.openLevel(source)));
    return { driver, hud: <TrackHud driver={driver} /> };
  });
}
