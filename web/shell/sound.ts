// Every sound is synthesised. This owns the audio context, and brings it back after the system takes it away.
import { Preference } from './preference.ts';

export const soundSetting = new Preference<'on' | 'off'>('sound', ['on', 'off']);

export interface Output {
  context: AudioContext;
  bus: GainNode;
  noise: AudioBuffer;
}

let current: Output | undefined;
let isOn = (): boolean => soundSetting.value !== 'off';

/** For a page that is silent until its own switch is turned on. */
export function keepSilentUntil(setting: Preference<'on' | 'off'>): void {
  setting.load();
  isOn = () => setting.value === 'on';
}

function createOutput(): Output {
  const context = new AudioContext();
  const bus = new GainNode(context, { gain: 0.8 });
  bus.connect(new DynamicsCompressorNode(context)).connect(context.destination);
  const noise = new AudioBuffer({ length: context.sampleRate, sampleRate: context.sampleRate });
  noise.copyToChannel(
    Float32Array.from({ length: noise.length }, () => Math.random() * 2 - 1),
    0,
  );
  return { context, bus, noise };
}

/** Undefined while nothing could be heard, so that sounds are dropped rather than queued. */
export const output = (): Output | undefined => (isOn() && current?.context.state === 'running' ? current : undefined);

export function startSound(): void {
  soundSetting.load();
  // Only a gesture may start audio, and a call or a locked screen can stop it again, so every gesture checks.
  const wake = (): void => {
    if (!navigator.userActivation.hasBeenActive) return;
    if (!current || current.context.state === 'closed') current = createOutput();
    if (current.context.state !== 'running') current.context.resume().catch(() => undefined);
  };
  for (const gesture of ['pointerdown', 'pointerup', 'touchend', 'keydown', 'gamepadconnected']) {
    addEventListener(gesture, wake, { capture: true });
  }
}

export interface Note {
  /** For noise, the middle of the band that is heard. */
  hertz: number;
  /** Slides here over the note's length. */
  endHertz?: number;
  wave?: OscillatorType | 'noise';
  seconds: number;
  gain: number;
  delay?: number;
  /** It keeps its level to the end, as a beep does. */
  isHeld?: boolean;
}

/** Each note starts sharply and dies away. */
export function play(...notes: Note[]): void {
  const out = output();
  if (!out) return;
  const { context } = out;
  for (const { hertz, endHertz = hertz, wave = 'sine', seconds, gain, delay = 0, isHeld } of notes) {
    const start = context.currentTime + delay;
    const source =
      wave === 'noise'
        ? new AudioBufferSourceNode(context, { buffer: out.noise, loop: true })
        : new OscillatorNode(context, { type: wave });
    const pitched = source instanceof OscillatorNode ? source : new BiquadFilterNode(context, { type: 'bandpass' });
    if (pitched !== source) source.connect(pitched);
    const envelope = new GainNode(context, { gain: 0 });
    pitched.frequency.setValueAtTime(hertz, start).exponentialRampToValueAtTime(endHertz, start + seconds);
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(gain, start + 0.004)
      .setValueAtTime(gain, start + (isHeld ? seconds - 0.01 : 0.004))
      .exponentialRampToValueAtTime(0.0005, start + seconds);
    pitched.connect(envelope).connect(out.bus);
    source.start(start);
    source.stop(start + seconds);
  }
}
