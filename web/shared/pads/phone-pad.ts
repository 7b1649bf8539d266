// One phone, as its screen sees it: a pad that lets go when it falls silent, and is unplugged only long afterwards.
import { plugIn, type VirtualPad } from '#web/shell/input/gamepads.ts';

import { type Note, repeatMs } from './protocol.ts';
import { firstPhonePad } from './seats.ts';

const releaseMs = 4 * repeatMs;
const awayMs = 3000;
/** A phone locks itself, or takes a call, far more readily than a pad drops out. Until then it keeps its seat. */
const unplugMs = 120_000;
/** Keeps four crashing cars within the server's limit on messages. */
const rumbleGapMs = 100;

export class PhonePad {
  readonly id: string;
  readonly index: number;
  readonly name: string;
  presence: 'here' | 'away' | 'unplugged' = 'unplugged';

  readonly #tell: (note: Note) => void;
  readonly #onPresence: () => void;
  #pad: VirtualPad | undefined;
  #timers: number[] = [];
  /** Whether the last buttons still hold, so that a change is a fresh press. */
  #isCurrent = false;
  #lastRumble = { atMs: 0, force: 0 };

  /** `number` is from 0. */
  constructor(id: string, number: number, tell: (note: Note) => void, onPresence: () => void) {
    this.id = id;
    this.index = firstPhonePad + number;
    this.name = `Phone ${String(number + 1)}`;
    this.#tell = tell;
    this.#onPresence = onPresence;
  }

  arrive(): void {
    this.#stopTimers();
    this.#timers = [
      window.setTimeout(this.release, releaseMs),
      window.setTimeout(this.#setPresence, awayMs, 'away'),
      window.setTimeout(this.unplug, unplugMs),
    ];
    this.#pad ??= plugIn({ index: this.index, name: this.name, layout: 'standard' }, this.#rumble);
    this.#setPresence('here');
  }

  hear(buttons: Record<string, number>): void {
    this.arrive();
    this.#pad?.set(buttons, this.#isCurrent);
    this.#isCurrent = true;
  }

  readonly release = (): void => {
    this.#isCurrent = false;
    this.#pad?.set({}, false);
  };

  readonly unplug = (): void => {
    this.#stopTimers();
    this.release();
    this.#pad?.unplug();
    this.#pad = undefined;
    this.#setPresence('unplugged');
  };

  #stopTimers(): void {
    for (const timer of this.#timers) clearTimeout(timer);
  }

  readonly #setPresence = (presence: PhonePad['presence']): void => {
    if (presence === this.presence) return;
    this.presence = presence;
    this.#onPresence();
  };

  readonly #rumble = (force: number): void => {
    const atMs = performance.now();
    const last = this.#lastRumble;
    // A crash is still felt just after a knock.
    if (atMs - last.atMs < rumbleGapMs && force < 2 * last.force) return;
    this.#lastRumble = { atMs, force };
    this.#tell({ rumble: Math.round(100 * force) / 100 });
  };
}
