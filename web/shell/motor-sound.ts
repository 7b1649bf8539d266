// Continuous sounds: an engine, or the rush of tyres and wind.
import { type Output, output } from './sound.ts';

/** Each list is the value at rest, what full speed adds, and what full load adds. */
export interface Timbre {
  /** Without them it is noise, and only the filter gives it a pitch. */
  overtones?: number[];
  hertz?: [number, number, number];
  filterHertz: [number, number, number];
  gain: [number, number, number];
}

// The odd overtones are weak, which gives the lope of a small four-cylinder engine.
const smallCar: Timbre = {
  overtones: [0, 0.5, 1, 0.3, 0.55, 0.15, 0.3, 0.08, 0.16, 0.05, 0.09],
  hertz: [30, 44, 9],
  filterHertz: [240, 320, 380],
  gain: [0.07, 0.04, 0.06],
};

interface Voice {
  output: Output;
  source: OscillatorNode | AudioBufferSourceNode;
  filter: BiquadFilterNode;
  level: GainNode;
}

const glideSeconds = 0.07;

function createVoice(out: Output, { overtones }: Timbre): Voice {
  const { context } = out;
  const source = overtones
    ? new OscillatorNode(context, { periodicWave: new PeriodicWave(context, { imag: overtones }), frequency: 20 })
    : new AudioBufferSourceNode(context, { buffer: out.noise, loop: true });
  const filter = new BiquadFilterNode(context, { type: overtones ? 'lowpass' : 'bandpass', Q: 2 });
  const level = new GainNode(context, { gain: 0 });
  source.connect(filter).connect(level).connect(out.bus);
  source.start();
  return { output: out, source, filter, level };
}

export class MotorSound {
  readonly #timbre: Timbre;
  #voice: Voice | undefined;

  constructor(timbre = smallCar) {
    this.#timbre = timbre;
  }

  /** Both run from 0 to 1. */
  run(speed: number, load: number): void {
    const out = output();
    if (this.#voice?.output !== out) this.stop();
    if (!out) return;
    this.#voice ??= createVoice(out, this.#timbre);
    const { source, filter, level } = this.#voice;
    const glide = (setting: AudioParam, [atRest, bySpeed, byLoad]: Timbre['gain']): void => {
      setting.setTargetAtTime(atRest + bySpeed * speed + byLoad * load, out.context.currentTime, glideSeconds);
    };
    if (source instanceof OscillatorNode && this.#timbre.hertz) glide(source.frequency, this.#timbre.hertz);
    glide(filter.frequency, this.#timbre.filterHertz);
    glide(level.gain, this.#timbre.gain);
  }

  stop(): void {
    if (!this.#voice) return;
    const now = this.#voice.output.context.currentTime;
    this.#voice.level.gain.setTargetAtTime(0, now, glideSeconds);
    this.#voice.source.stop(now + 8 * glideSeconds);
    this.#voice = undefined;
  }
}
