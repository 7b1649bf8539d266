import type { Cue, Frame } from '#wasm/cursors.js';
import { type Note, type Output, output, play } from '#web/shell/sound.ts';

function whistle(hertz: number): void {
  const out = output();
  if (!out) return;
  const now = out.context.currentTime;
  const tone = new OscillatorNode(out.context);
  const level = new GainNode(out.context, { gain: 0 });
  tone.frequency
    .setValueAtTime(hertz, now)
    .linearRampToValueAtTime(1.5 * hertz, now + 0.08)
    .linearRampToValueAtTime(0.9 * hertz, now + 0.35);
  level.gain
    .setValueAtTime(0, now)
    .linearRampToValueAtTime(0.12, now + 0.03)
    .linearRampToValueAtTime(0, now + 0.4);
  tone.connect(level).connect(out.bus);
  tone.start(now);
  tone.stop(now + 0.4);
}

const tune = (gapSeconds: number, seconds: number, ...pitches: number[]): Note[] =>
  pitches.map((hertz, index) => ({ hertz, wave: 'triangle', seconds, gain: 0.16, delay: index * gapSeconds }));

const notes: Record<Exclude<Cue['kind'], 'whistle'>, (amount: number) => Note[]> = {
  grab: () => [
    { hertz: 150, endHertz: 90, seconds: 0.09, gain: 0.3 },
    { hertz: 2600, wave: 'noise', seconds: 0.03, gain: 0.12 },
  ],
  release: () => [{ hertz: 330, endHertz: 190, wave: 'triangle', seconds: 0.08, gain: 0.1 }],
  plug: () => [
    { hertz: 3200, wave: 'noise', seconds: 0.025, gain: 0.25 },
    { hertz: 520, endHertz: 700, wave: 'square', seconds: 0.05, gain: 0.05, delay: 0.03 },
  ],
  bump: (force) => [
    { hertz: 95, endHertz: 38, seconds: 0.32, gain: 0.6 * force },
    { hertz: 420, endHertz: 160, wave: 'noise', seconds: 0.16, gain: 0.5 * force },
  ],
  goalSolved: () => tune(0.07, 0.3, 659, 988),
  lit: () => [{ hertz: 100, endHertz: 120, wave: 'sawtooth', seconds: 0.5, gain: 0.06 }, ...tune(0.07, 0.3, 659, 988)],
  complete: () => [
    ...tune(0.11, 0.35, 392, 523, 659, 784),
    ...tune(0, 1.3, 262, 659, 784, 1047).map((note) => ({ ...note, gain: 0.11, delay: 0.5 })),
  ],
  level: () => tune(0.09, 0.25, 330, 440),
  vote: () => tune(0.12, 0.18, 587, 587),
  voteFailed: () => tune(0.14, 0.25, 392, 294),
};

export function playCue({ kind, amount }: Cue): void {
  if (kind === 'whistle') whistle(amount);
  else play(...notes[kind](amount));
}

interface Voice {
  output: Output;
  sources: AudioScheduledSourceNode[];
  grit: BiquadFilterNode;
  gritLevel: GainNode;
  rope: OscillatorNode;
  ropeLevel: GainNode;
}

function createVoice(out: Output): Voice {
  const { context } = out;
  const noise = new AudioBufferSourceNode(context, { buffer: out.noise, loop: true, playbackRate: 0.35 });
  const grit = new BiquadFilterNode(context, { type: 'lowpass', Q: 3 });
  const gritLevel = new GainNode(context, { gain: 0 });
  noise.connect(grit).connect(gritLevel).connect(out.bus);
  // So slow that it is heard as a creak and not as a pitch.
  const rope = new OscillatorNode(context, { type: 'sawtooth', frequency: 10 });
  const ropeLevel = new GainNode(context, { gain: 0 });
  rope
    .connect(new BiquadFilterNode(context, { type: 'bandpass', frequency: 480, Q: 5 }))
    .connect(ropeLevel)
    .connect(out.bus);
  noise.start();
  rope.start();
  return { output: out, sources: [noise, rope], grit, gritLevel, rope, ropeLevel };
}

/** Stone on stone while anything slides, and a rope's creak as the player's own tether tightens. */
export class ScrapeSound {
  #voice: Voice | undefined;
  #lastStretch = 0;

  follow({ bodies, cursors }: Frame): void {
    const out = output();
    if (this.#voice?.output !== out) this.stop();
    if (!out) return;
    this.#voice ??= createVoice(out);
    const pace = Math.min(Math.max(0, ...bodies.map(({ speed, isMoving }) => (isMoving ? speed : 0))) / 260, 1);
    const stretch = cursors.find(({ isOwn }) => isOwn)?.stretch ?? 0;
    const tightening = Math.min(Math.max(stretch - this.#lastStretch, 0) * 25, 1);
    this.#lastStretch = stretch;
    const glide = (parameter: AudioParam, value: number): void => {
      parameter.setTargetAtTime(value, out.context.currentTime, 0.06);
    };
    glide(this.#voice.grit.frequency, 130 + 420 * pace);
    glide(this.#voice.gritLevel.gain, 0.3 * Math.sqrt(pace));
    glide(this.#voice.rope.frequency, 12 + 34 * stretch);
    glide(this.#voice.ropeLevel.gain, 0.5 * tightening);
  }

  stop(): void {
    for (const source of this.#voice?.sources ?? []) source.stop();
    this.#voice = undefined;
  }
}
