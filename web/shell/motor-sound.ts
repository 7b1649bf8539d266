// An engine that runs for as long as it is told its speed.
import { type Output, output } from './sound.ts';

interface Voice {
  output: Output;
  firing: OscillatorNode;
  muffler: BiquadFilterNode;
  level: GainNode;
}

// The odd overtones are weak, which gives the lope of a small four-cylinder engine.
const overtones = [0, 0.5, 1, 0.3, 0.55, 0.15, 0.3, 0.08, 0.16, 0.05, 0.09];
const glideSeconds = 0.07;

function createVoice(out: Output): Voice {
  const { context } = out;
  const firing = new OscillatorNode(context, {
    periodicWave: new PeriodicWave(context, { imag: overtones }),
    frequency: 20,
  });
  const muffler = new BiquadFilterNode(context, { type: 'lowpass', Q: 2 });
  const level = new GainNode(context, { gain: 0 });
  firing.connect(muffler).connect(level).connect(out.bus);
  firing.start();
  return { output: out, firing, muffler, level };
}

export class MotorSound {
  #voice: Voice | undefined;

  /** Both run from 0 to 1. */
  run(speed: number, load: number): void {
    const out = output();
    if (this.#voice?.output !== out) this.stop();
    if (!out) return;
    this.#voice ??= createVoice(out);
    const { firing, muffler, level } = this.#voice;
    const now = out.context.currentTime;
    firing.frequency.setTargetAtTime(30 + 44 * speed + 9 * load, now, glideSeconds);
    muffler.frequency.setTargetAtTime(240 + 320 * speed + 380 * load, now, glideSeconds);
    level.gain.setTargetAtTime(0.07 + 0.04 * speed + 0.06 * load, now, glideSeconds);
  }

  stop(): void {
    if (!this.#voice) return;
    const now = this.#voice.output.context.currentTime;
    this.#voice.level.gain.setTargetAtTime(0, now, glideSeconds);
    this.#voice.firing.stop(now + 8 * glideSeconds);
    this.#voice = undefined;
  }
}
