// One player's channels: motor, tyres, steering servo and crashes. No other player's sound touches them.
import type { Cue, PanelState } from '#wasm/rc.js';
import { MotorSound, type Timbre } from '#web/shell/motor-sound.ts';
import { type Note, output, play } from '#web/shell/sound.ts';

const tyres: Timbre = { filterHertz: [1500, 700, 0], gain: [0, 0.07, 0] };

/** Each player's is tuned a little differently, so that four do not merge into one. */
const motorOf = (player: number): Timbre => ({
  overtones: [0, 1, 0.35, 0.7, 0.2, 0.45, 0.1, 0.3, 0.05, 0.2],
  hertz: [55, 330 + 24 * player, 0],
  filterHertz: [500, 2300, 0],
  gain: [0, 0.014, 0.026],
});

const crashSeconds = 0.2;

function impact({ kind, force, isOverturned }: Cue): Note[] {
  const vary = 0.8 + 0.4 * Math.random();
  const gain = 0.1 + 0.4 * force;
  if (kind === 'landing') return [{ hertz: 150 * vary, endHertz: 55, seconds: 0.14, gain }];
  if (kind === 'knock') return [{ hertz: 900 * vary, endHertz: 600, wave: 'triangle', seconds: 0.06, gain: gain / 2 }];
  // The hollow shell rattles; the chassis thuds.
  if (isOverturned) {
    return [0, 0.05, 0.11].map((delay) => ({
      hertz: (2600 - 6000 * delay) * vary,
      wave: 'noise',
      seconds: 0.06,
      gain,
      delay,
    }));
  }
  return [
    { hertz: 1300 * vary, endHertz: 400, wave: 'noise', seconds: 0.13, gain: 1.4 * gain },
    { hertz: 240 * vary, endHertz: 80, wave: 'triangle', seconds: 0.16, gain },
  ];
}

export class CarSounds {
  readonly #motor: MotorSound;
  readonly #tyres = new MotorSound(tyres);
  #side = 0;
  #crashEnds = 0;

  constructor(player: number, motor = motorOf(player)) {
    this.#motor = new MotorSound(motor);
  }

  follow({ revs, skid, steering }: PanelState): void {
    this.#motor.run(revs, Math.min(1, 6 * revs));
    this.#tyres.run(skid, 0);
    // The gap between the two thresholds keeps a trembling stick quiet.
    const side = Math.abs(steering) > (this.#side === 0 ? 0.35 : 0.15) ? Math.sign(steering) : 0;
    if (side === this.#side) return;
    this.#side = side;
    const [hertz, endHertz] = side === 0 ? [1500, 1000] : [1100, 1700];
    play({ hertz, endHertz, wave: 'sawtooth', seconds: 0.08, gain: 0.018 });
  }

  /** One at a time. */
  hit(cue: Cue): void {
    const now = output()?.context.currentTime;
    if (now === undefined || now < this.#crashEnds) return;
    this.#crashEnds = now + (cue.kind === 'crash' ? crashSeconds : crashSeconds / 3);
    play(...impact(cue));
  }

  stop(): void {
    this.#motor.stop();
    this.#tyres.stop();
  }
}
