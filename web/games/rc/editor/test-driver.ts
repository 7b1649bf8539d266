// The game on the draft's track, which one key leaves.
import type { Game } from '#wasm/track_editor.js';
import type { Engine } from '#web/shell/game-loop.ts';
import { Observable } from '#web/shell/observable.ts';

import type { Action } from '../controls.ts';
import { Driver, type Mode, type RcModule } from '../driver.ts';
import type { RecordKeeper } from '../records.ts';

/** A draft's laps count for nothing. */
const noRecords = (game: Game): RecordKeeper => ({
  menu: new Observable(game.menu()),
  isUnsaved: new Observable(false),
  sync: () => undefined,
  keep: () => undefined,
  bestRun: () => undefined,
});

export class TestDriver extends Driver {
  readonly leave: () => void;
  readonly mode: Mode;

  constructor(engine: Engine<RcModule>, game: Game, mode: Mode, leave: () => void) {
    super(engine, game, noRecords(game));
    this.mode = mode;
    this.leave = leave;
  }

  /** With no briefing. */
  readonly begin = (): void => {
    this.start(this.mode);
    this.play();
  };

  protected override onPress(action: Action): void {
    if (action === 'pause') this.leave();
  }

  /** A track is tried in its own car. */
  protected override loadCar(): void {
    this.car.value = { id: 'buggy' };
  }
}
