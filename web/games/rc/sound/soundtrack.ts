// All that RC plays: the music, each player's car, and the cues.
import type { Cue, Hud, PanelState } from '#wasm/rc.js';
import { LazyCode } from '#web/shell/lazy-code.ts';
import { type Note, play } from '#web/shell/sound.ts';

import { CarSounds } from './car-sounds.ts';
import { hertzOf } from './pitch.ts';

function phrase(semitones: number[], gapSeconds: number, gain = 0.16, wave: OscillatorType = 'triangle'): Note[] {
  return semitones.map((pitch, index) => ({
    hertz: hertzOf(pitch),
    wave,
    seconds: index === semitones.length - 1 ? 5 * gapSeconds : 2 * gapSeconds,
    gain,
    delay: index * gapSeconds,
  }));
}

const beep = (hertz: number, seconds: number): Note[] => [{ hertz, wave: 'square', seconds, gain: 0.05, isHeld: true }];

const cueNotes: Partial<Record<Cue['kind'], Note[]>> = {
  checkpoint: phrase([12, 19, 24], 0.07),
  lap: phrase([12, 16, 19, 24, 28], 0.07),
  bay: phrase([12, 19, 24], 0.07),
  prize: phrase([23, 28], 0.06, 0.13, 'sine'),
  stunt: phrase([16, 21], 0.05, 0.09),
  bounce: [{ hertz: 130, endHertz: 520, wave: 'triangle', seconds: 0.35, gain: 0.3 }],
  recovered: [{ hertz: 300, endHertz: 900, seconds: 0.15, gain: 0.15 }],
  goal: phrase([7, 12, 16, 19, 24], 0.09, 0.2),
  alarm: beep(1320, 0.09),
  count: beep(440, 0.18),
  go: beep(880, 0.5),
  won: phrase([0, 4, 7, 12, 7, 12, 16, 19, 24], 0.12, 0.2),
  lost: phrase([7, 6, 5, 4, -1], 0.24, 0.07, 'sawtooth'),
};

export class Soundtrack {
  readonly #music = new LazyCode('The music', async () => new (await import('./music.ts')).Music());
  readonly #cars = new Map<number, CarSounds>();
  #soundsOf = ({ player }: PanelState): CarSounds => new CarSounds(player);
  #hasAskedForTrack = false;

  constructor() {
    this.#music.prefetch();
  }

  follow({ screen, panels }: Hud, cues: Cue[]): void {
    const music = this.#music.code.value;
    if (screen === 'playing' && typeof music === 'object') music.keepPlaying();
    if (!this.#hasAskedForTrack && panels[0]?.model !== undefined) this.#fetchTrackSounds();
    this.#followCars(screen === 'playing' || screen === 'result' ? panels : []);
    for (const cue of cues) {
      const notes = cueNotes[cue.kind];
      if (notes) play(...notes);
      else this.#cars.get(cue.player)?.hit(cue);
    }
  }

  stop(): void {
    this.#followCars([]);
  }

  /** Until a track's own sounds have come, or if they never do, its cars sound as they do in the shop. */
  #fetchTrackSounds(): void {
    this.#hasAskedForTrack = true;
    import('./track-sounds.ts').then(
      ({ TrackSounds }) => {
        this.#soundsOf = (panel) => new TrackSounds(panel);
        this.stop();
      },
      () => undefined,
    );
  }

  #followCars(panels: Hud['panels']): void {
    for (const [player, sounds] of this.#cars) {
      if (panels.some((panel) => panel.player === player)) continue;
      sounds.stop();
      this.#cars.delete(player);
    }
    for (const panel of panels) {
      const sounds = this.#cars.get(panel.player) ?? this.#soundsOf(panel);
      this.#cars.set(panel.player, sounds);
      sounds.follow(panel);
    }
  }
}
