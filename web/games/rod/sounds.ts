// What the rod sounds like. Each part that is fitted adds a voice of its own.
import type { Dashboard, BuildState } from '#wasm/rod.js';
import { MotorSound, type Timbre } from '#web/shell/motor-sound.ts';
import { type Note, play } from '#web/shell/sound.ts';

// A V8's banks fire unevenly, so it is the fourth overtone that is heard, with a burble under it.
const burble = [0, 0.35, 0.5, 0.45, 1, 0.3, 0.4, 0.2, 0.5, 0.12, 0.15, 0.08, 0.2];

/** By the id of a part's kind. */
const voices: Record<string, Timbre[]> = {
  flathead: [{ overtones: burble, hertz: [11, 17, 4], filterHertz: [190, 240, 260], gain: [0.09, 0.04, 0.06] }],
  blower: [
    { overtones: burble, hertz: [9, 30, 7], filterHertz: [230, 420, 500], gain: [0.12, 0.05, 0.08] },
    { overtones: [0, 1, 0.3], hertz: [260, 900, 120], filterHertz: [2500, 0, 0], gain: [0, 0.006, 0.012] },
  ],
  turbine: [
    { overtones: [0, 1, 0, 0.2], hertz: [700, 1300, 150], filterHertz: [4000, 0, 0], gain: [0.008, 0.008, 0.004] },
    { filterHertz: [260, 500, 300], gain: [0.1, 0.18, 0.25] },
  ],
  pipes: [
    {
      overtones: [0, 0.2, 1, 0.7, 0.8, 0.6, 0.7, 0.5, 0.6, 0.4],
      hertz: [22, 40, 9],
      filterHertz: [260, 600, 700],
      gain: [0.04, 0.03, 0.08],
    },
  ],
  whitewall: [{ filterHertz: [300, 300, 0], gain: [0, 0.06, 0] }],
  slick: [{ filterHertz: [1200, 1400, 0], gain: [0, 0.04, 0] }],
  knobbly: [{ overtones: [0, 1, 0.6, 0.5, 0.3], hertz: [10, 130, 0], filterHertz: [500, 0, 0], gain: [0, 0.05, 0] }],
  cage: [{ overtones: [0, 1, 0, 0, 0.5], hertz: [180, 14, 6], filterHertz: [1200, 0, 0], gain: [0, 0.005, 0.004] }],
  spoiler: [{ filterHertz: [2400, 2200, 0], gain: [0, 0.035, 0] }],
  pushbar: [{ filterHertz: [700, 500, 0], gain: [0, 0.03, 0] }],
};

const chime = (hertz: number, delay = 0, seconds = 0.4): Note => ({
  hertz,
  delay,
  seconds,
  wave: 'triangle',
  gain: 0.2,
});
const thump = (hertz: number, gain: number, delay = 0): Note => ({
  hertz,
  endHertz: hertz / 3,
  seconds: 0.22,
  gain,
  delay,
});
const hiss = (hertz: number, seconds: number, gain: number, delay = 0): Note => ({
  hertz,
  endHertz: hertz / 2,
  wave: 'noise',
  seconds,
  gain,
  delay,
});

const cues: Record<Dashboard['cues'][number], Note[]> = {
  lift: [{ hertz: 300, endHertz: 560, wave: 'triangle', seconds: 0.12, gain: 0.16 }, hiss(1800, 0.08, 0.1)],
  pop: [{ hertz: 200, endHertz: 720, seconds: 0.1, gain: 0.35 }, hiss(3200, 0.1, 0.2)],
  clunk: [
    thump(150, 0.7),
    hiss(2400, 0.07, 0.45),
    chime(830, 0, 0.16),
    ...[0.12, 0.17, 0.22].map((delay) => hiss(4200, 0.025, 0.2, delay)),
  ],
  thud: [thump(110, 0.45), hiss(700, 0.2, 0.25)],
  // The starter turns it over, a little faster each time, and then it fires.
  crank: [
    ...[0.3, 0.48, 0.64, 0.79].flatMap((delay, turn): Note[] => [
      { hertz: 190 + 14 * turn, endHertz: 110, wave: 'sawtooth', seconds: 0.17, gain: 0.1, delay },
      thump(75, 0.3, delay + 0.08),
    ]),
    hiss(500, 0.5, 0.6, 0.95),
    { hertz: 135, endHertz: 48, wave: 'sawtooth', seconds: 0.9, gain: 0.25, delay: 0.95 },
  ],
  stall: [0, 0.13, 0.31, 0.58].map((delay) => thump(90 - 50 * delay, 0.35, delay)),
  bump: [thump(130, 0.6), hiss(1500, 0.26, 0.5), chime(587, 0.02, 0.2)],
  count: [chime(440)],
  go: [chime(880, 0, 0.7)],
  gate: [chime(988, 0, 0.15), chime(1319, 0.07, 0.3)],
  finish: [chime(523), chime(659, 0.12)],
  best: [523, 659, 784, 1047, 1319].map((hertz, index) => chime(hertz, index * 0.09, 0.6)),
};

/** A heavy switch is thrown. */
export function playSwitch(): void {
  play(hiss(3000, 0.03, 0.25), thump(190, 0.25, 0.04));
}

export class RodSounds {
  readonly #motors = Object.entries(voices).flatMap(([kind, timbres]) =>
    timbres.map((timbre) => ({ kind, sound: new MotorSound(timbre) })),
  );

  /** `load` runs from 0 to 1. */
  follow({ rows }: BuildState, now: Dashboard, load: number): void {
    for (const cue of now.cues) play(...cues[cue]);
    const fitted = rows.flatMap(({ stocks }) => stocks.filter((stock) => stock.fitted > 0).map(({ id }) => id));
    for (const { kind, sound } of this.#motors) {
      if (now.isRunning && fitted.includes(kind)) sound.run(Math.min(now.speedShare, 1), load);
      else sound.stop();
    }
  }

  stop(): void {
    for (const { sound } of this.#motors) sound.stop();
  }
}
