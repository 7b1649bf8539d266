// A party's lap. It reads the player's rod, and saves nothing.
import type { MainModule, Race } from '#wasm/rod.js';
import { garageSlot } from '#web/shared/garage/slot.ts';
import type { Engine } from '#web/shell/game-loop.ts';
import { bytesIn } from '#web/shell/packed-text.ts';

import { YardLoop } from '../yard-loop.ts';

export class RaceDriver extends YardLoop {
  readonly race: Race;
  readonly isBorrowed: boolean;

  /** `paint` is for a borrowed rod. */
  constructor(engine: Engine<MainModule>, paint: string) {
    super(engine);
    const garage = bytesIn(garageSlot);
    if (garage instanceof Uint8Array) this.game.openSave(garage);
    this.isBorrowed = !this.module.buildStateOf(this.game).isGateOpen;
    this.race = this.game.joinRace(paint);
    this.isHeld.value = true;
    this.refresh();
  }

  readonly startLap = this.command((game) => {
    game.startLap();
  });

  readonly cancel = (): void => {
    this.dialog.value = 'menu';
  };
}
