// The game on the draft's track, which one key leaves.
import type { Game } from '#wasm/track_editor.js';
import type { Engine } from '#web/shell/game-loop.ts';

import type { Action } from '../controls.ts';
import { Driver, type Mode, type RcModule } from '../driver.ts';

export class TestDriver extends Driver {
  readonly leave: () => void;
  readonly #mode: Mode;

  constructor(engine: Engine<RcModule>, game: Game, mode: Mode, leave: () => void) {
    super(engine, game);
    this.#mode = mode;
    this.leave = leave;
  }

  /** With no briefing. */
  readonly begin = (): void => {
    this.start(this.#mode);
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
