// What an attempt sounds like.
import type { Dashboard, Impact } from '#wasm/park.js';
import { MotorSound } from '#web/shell/motor-sound.ts';
import { type Note, play } from '#web/shell/sound.ts';

import { aids } from '../settings.ts';

const holdTicks = 4;

const chime = (hertz: number, delay: number, seconds = 0.5): Note => ({
  hertz,
  delay,
  seconds,
  wave: 'triangle',
  gain: 0.22,
});

export function playImpact({ isHard, force }: Impact): void {
  const gain = 0.25 + 0.6 * force;
  if (isHard) {
    play(
      { hertz: 130, endHertz: 42, seconds: 0.32, gain },
      { hertz: 1500, endHertz: 280, wave: 'noise', seconds: 0.26, gain },
    );
  } else {
    play(
      { hertz: 390, endHertz: 170, wave: 'triangle', seconds: 0.14, gain: gain * 0.7 },
      { hertz: 2200, wave: 'noise', seconds: 0.06, gain: gain * 0.5 },
    );
  }
}

function playEnding({ phase, stars }: Dashboard): void {
  if (phase === 'timedOut') play(chime(330, 0), chime(262, 0.2), chime(196, 0.4, 0.9));
  if (phase !== 'parked') return;
  const fanfare = [523, 659, 784, 1047].map((hertz, index) => chime(hertz, index * 0.09));
  // One for each star, as it lands on the result.
  const starNotes = [1175, 1319, 1568].slice(0, stars).map((hertz, index) => chime(hertz, 0.95 + index * 0.2, 0.4));
  play(...fanfare, ...starNotes);
}

export class AttemptSounds {
  readonly #motor = new MotorSound();
  #secondsLeftAtBeep = Infinity;

  /** Plays whatever the change from one frame to the next calls for. */
  follow(before: Dashboard, now: Dashboard): void {
    if (now.phase === 'playing') this.#motor.run(now.engineSpeed, now.engineLoad);
    else this.stop();
    if (before.phase === 'playing' && before.isWatching === now.isWatching) playEnding(now);
    if (now.phase !== 'playing') return;

    this.#beep(now);
    const tick = Math.ceil(now.holdShare * holdTicks);
    if (tick > Math.ceil(before.holdShare * holdTicks)) play({ hertz: 440 + 70 * tick, seconds: 0.12, gain: 0.16 });
    if (now.isUrgent && now.secondsShown < before.secondsShown)
      play({ hertz: 990, wave: 'square', seconds: 0.05, gain: 0.04 });
  }

  /** Faster as the car backs toward something. */
  #beep({ closeness, secondsLeft }: Dashboard): void {
    if (closeness === 0 || aids.Beep.value === 'off') return;
    if (Math.abs(this.#secondsLeftAtBeep - secondsLeft) < 0.42 - 0.33 * closeness) return;
    this.#secondsLeftAtBeep = secondsLeft;
    play({ hertz: 1760, seconds: 0.08, gain: 0.07 });
  }

  stop(): void {
    this.#motor.stop();
  }
}
