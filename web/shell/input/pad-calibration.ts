// Learns a pad's layout by watching what moves when the player is asked for each control in turn.
import type { PadControl } from './gamepads.ts';
import { amountOf, readingsOf, type Wiring } from './pad-layouts.ts';

export interface CalibrationStep {
  control: PadControl;
  prompt: string;
}

const clearMove = 0.5;
const nearly = 0.25;
const settleSeconds = 0.15;

export class PadCalibration {
  readonly wirings: Wiring[] = [];
  readonly #steps: CalibrationStep[];
  #rests: number[] | undefined;
  #press: { reading: number; full: number; last: number; stillSeconds: number } | undefined;

  constructor(steps: CalibrationStep[]) {
    this.#steps = steps;
  }

  /** Undefined once all are answered. */
  get step(): CalibrationStep | undefined {
    return this.#steps[this.wirings.length];
  }

  get isPressed(): boolean {
    return this.#press !== undefined;
  }

  /** Call on every frame. A control is learnt once it is let go, since only then is its rest certain. */
  watch(pad: Gamepad, elapsedSeconds: number): void {
    const readings = readingsOf(pad);
    const rests = (this.#rests ??= readings);
    // The button that chose the calibration may have been down as it began.
    for (const [index, { value }] of pad.buttons.entries()) rests[index] = Math.min(rests[index] ?? 0, value);
    const { step } = this;
    if (!step) return;
    if (!this.#press) {
      const reading = readings.findIndex((value, index) => Math.abs(value - (rests[index] ?? 0)) > clearMove);
      const value = readings[reading];
      const isTaken = this.wirings.some((wiring) => wiring.reading === reading && amountOf(wiring, readings) > 0);
      if (value !== undefined && !isTaken) this.#press = { reading, full: value, last: value, stillSeconds: 0 };
      return;
    }
    const press = this.#press;
    const value = readings[press.reading] ?? 0;
    const rest = rests[press.reading] ?? 0;
    if (Math.abs(rest) <= 1.05 && (value - press.full) * (press.full - rest) > 0) press.full = value;
    press.stillSeconds = Math.abs(value - press.last) < 0.02 ? press.stillSeconds + elapsedSeconds : 0;
    press.last = value;
    if (Math.abs(value - press.full) < clearMove || press.stillSeconds < settleSeconds) return;
    // A trigger that read 0 until now may show its true rest first, which looks like a press the other way.
    const isBackwards = rest === 0 && press.full < 0 && value > clearMove;
    if (isBackwards) {
      press.full = value;
      return;
    }
    // Stopping half way is not letting go.
    const isAtTrueRest = rest === 0 && value < nearly - 1;
    if (Math.abs(value - rest) > nearly && !isAtTrueRest) return;
    this.wirings.push({ control: step.control, reading: press.reading, rest: value, full: press.full });
    this.#rests = readings;
    this.#press = undefined;
  }
}
