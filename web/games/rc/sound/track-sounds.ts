// What a race track adds to a player's sounds: each car's own motor, and the ground under its tyres.
import type { PanelState } from '#wasm/rc.js';
import { MotorSound, type Timbre } from '#web/shell/motor-sound.ts';
import { type Note, output, play } from '#web/shell/sound.ts';

import { CarSounds } from './car-sounds.ts';

type Surface = PanelState['surface'];

const motor = (overtones: number[], idleHertz: number, riseHertz: number, openHertz: number, gain: number): Timbre => ({
  overtones: [0, ...overtones],
  hertz: [idleHertz, riseHertz, 0],
  filterHertz: [openHertz / 4, openHertz, 0],
  gain: [0, gain, 2 * gain],
});

/** In the order of CarId. The buggy keeps the motor that it has everywhere. */
const motors = [
  undefined,
  motor([1, 0.9, 0.5, 0.7, 0.3, 0.4, 0.2, 0.3], 26, 74, 750, 0.03), // The truck thuds,
  motor([1, 0.1, 0.8, 0.1, 0.6, 0.1, 0.5, 0.1, 0.4], 80, 420, 3800, 0.009), // the kart buzzes,
  motor([0.6, 1, 0.3, 0.5, 0.7, 0.2, 0.2, 0.3, 0.1, 0.3], 42, 190, 2100, 0.016), // the rally car rasps,
  motor([0.5, 0.4, 0.6, 1, 0.4, 0.3, 0.2, 0.6, 0.2, 0.1, 0.1, 0.3], 17, 52, 1000, 0.028), // the coupe burbles,
  motor([1, 0.7, 0.5, 0.3, 0.2, 0.1], 140, 660, 4600, 0.008), // the formula car screams,
  motor([0.5, 1, 0.3, 0.55, 0.15, 0.3, 0.08, 0.16], 30, 115, 1200, 0.024), // and the rod lopes.
];

interface Ground {
  /** Its steady noise. */
  roll: Timbre;
  /** What is heard at each joint or stone, and the metres between those. Loose ground spaces them by chance. */
  tick?: { note: Note; metres: number; isLoose?: boolean };
}

const noise = (hertz: number, gain: number): Timbre => ({ filterHertz: [hertz / 2, hertz / 2, 0], gain: [0, gain, 0] });
const grain = (hertz: number, seconds: number, gain: number): Note => ({ hertz, wave: 'noise', seconds, gain });

const plastic: Ground = {
  roll: { overtones: [0, 1, 0.1, 0.5, 0.05, 0.2], hertz: [60, 90, 0], filterHertz: [300, 400, 0], gain: [0, 0.03, 0] },
  tick: { note: { hertz: 420, endHertz: 300, wave: 'triangle', seconds: 0.04, gain: 0.03 }, metres: 4 },
};

const grounds: Partial<Record<Surface, Ground>> = {
  plastic,
  boost: plastic,
  wood: {
    roll: noise(380, 0.16),
    tick: { note: { hertz: 210, endHertz: 120, wave: 'triangle', seconds: 0.06, gain: 0.08 }, metres: 2 },
  },
  tile: { roll: noise(1900, 0.03), tick: { note: grain(3400, 0.02, 0.16), metres: 3 } },
  carpet: { roll: noise(170, 0.34) },
  stone: { roll: noise(850, 0.09), tick: { note: grain(1100, 0.03, 0.16), metres: 5 } },
  grass: { roll: noise(2700, 0.05), tick: { note: grain(4200, 0.16, 0.035), metres: 1.4, isLoose: true } },
  soil: { roll: noise(620, 0.15), tick: { note: grain(1800, 0.025, 0.14), metres: 0.35, isLoose: true } },
  sand: { roll: noise(6400, 0.06) },
  wet: {
    roll: noise(3800, 0.07),
    tick: { note: { hertz: 700, endHertz: 1700, seconds: 0.05, gain: 0.04 }, metres: 0.8, isLoose: true },
  },
  ice: {
    roll: noise(9000, 0.025),
    tick: { note: { hertz: 3600, endHertz: 3300, seconds: 0.14, gain: 0.014 }, metres: 1.6, isLoose: true },
  },
};
const floor: Ground = { roll: noise(1000, 0.04) };

const entrances: Partial<Record<Surface, Note[]>> = {
  boost: [
    { hertz: 400, endHertz: 4200, wave: 'noise', seconds: 0.7, gain: 0.5 },
    { hertz: 180, endHertz: 760, wave: 'sawtooth', seconds: 0.5, gain: 0.05 },
  ],
  wet: [{ hertz: 2800, endHertz: 800, wave: 'noise', seconds: 0.35, gain: 0.35 }],
};

const fullSpeedMps = 10.5;
/** A wheel on each side of an edge would otherwise start the same splash over and over. */
const entranceGapSeconds = 0.4;

export class TrackSounds extends CarSounds {
  #surface: Surface | undefined;
  #roll: MotorSound | undefined;
  #metresToTick = 0;
  #heardAt = 0;
  #enteredAt = -Infinity;

  constructor({ player, model = 0 }: PanelState) {
    super(player, motors[model]);
  }

  override follow(panel: PanelState): void {
    super.follow(panel);
    const { surface, rollingMps } = panel;
    const now = output()?.context.currentTime ?? 0;
    const pace = Math.min(rollingMps / fullSpeedMps, 1.3);
    const { roll, tick } = grounds[surface] ?? floor;
    if (surface !== this.#surface) this.#enter(surface, roll, pace, now);
    this.#roll?.run(pace, 0);
    this.#metresToTick -= rollingMps * Math.max(now - this.#heardAt, 0);
    this.#heardAt = now;
    if (!tick || this.#metresToTick >= 0) return;
    const vary = tick.isLoose ? 0.6 + 0.8 * Math.random() : 1;
    this.#metresToTick = tick.metres * vary;
    if (pace > 0.05) play({ ...tick.note, hertz: tick.note.hertz * vary, gain: tick.note.gain * pace });
  }

  override stop(): void {
    super.stop();
    this.#roll?.stop();
  }

  #enter(surface: Surface, roll: Timbre, pace: number, now: number): void {
    this.#surface = surface;
    this.#roll?.stop();
    this.#roll = new MotorSound(roll);
    const notes = entrances[surface];
    if (!notes || pace < 0.2 || now < this.#enteredAt + entranceGapSeconds) return;
    this.#enteredAt = now;
    play(...notes);
  }
}
