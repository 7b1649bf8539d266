// Follows a machine from the press of its button, with or without 3D, and plays its fans.
import type { BenchViewState, MainModule, RunMoment, RunText } from '#wasm/pc.js';
import { prefersReducedMotion } from '#web/shell/device.ts';
import { frames } from '#web/shell/frames.ts';
import { MotorSound } from '#web/shell/motor-sound.ts';
import { Observable } from '#web/shell/observable.ts';
import { output } from '#web/shell/sound.ts';

type Rules = Pick<MainModule, 'textOfRun' | 'momentOfRun'>;

/** As in the viewport, so that a stall leaves the readout and the monitor in step. */
const maxFrameSeconds = 0.25;
const longAgoSeconds = 60;
/** Fans are heard from the first of these levels, and are no louder past the second. */
const [quietDba, loudDba] = [15, 55];

export class MachineRun {
  /** Both are undefined while the machine is off. */
  readonly text = new Observable<RunText | undefined>(undefined);
  readonly moment = new Observable<RunMoment | undefined>(undefined);
  readonly isOver = new Observable(false);

  readonly #rules: Rules;
  readonly #viewState: Observable<BenchViewState>;
  readonly #air = new MotorSound({ filterHertz: [220, 900, 0], gain: [0, 0.05, 0.45] });
  readonly #hum = new MotorSound({
    overtones: [0, 1, 0.5, 0.2, 0.25, 0, 0.1],
    hertz: [50, 170, 0],
    filterHertz: [200, 700, 0],
    gain: [0, 0.008, 0.03],
  });
  /** Equal overtones add up to a train of knocks. */
  readonly #rattle = new MotorSound({
    overtones: Array<number>(120).fill(1),
    hertz: [12, 16, 0],
    filterHertz: [1500, 900, 0],
    gain: [0.2, 0, 0],
  });
  #starts = 0;
  #seconds = 0;
  #fanSpeed = 0;

  /** Uses no browser API, so the build can render a page with it. */
  constructor(rules: Rules, viewState: Observable<BenchViewState>) {
    this.#rules = rules;
    this.#viewState = viewState;
  }

  start(): void {
    // A machine that was left running has long since finished its test.
    this.#follow(longAgoSeconds);
    this.#viewState.subscribe(() => {
      this.#follow(prefersReducedMotion.value ? longAgoSeconds : 0);
    });
    frames.subscribe(({ elapsedSeconds }) => {
      const seconds = Math.min(elapsedSeconds, maxFrameSeconds);
      if (this.moment.value?.isOver === false) this.#show(this.#seconds + seconds);
      this.#playFans(seconds);
    });

    // A hidden page has no frames in which to stop its motors, and its beeps are already queued.
    let suspended: AudioContext | undefined;
    document.addEventListener('visibilitychange', () => {
      if (document.hidden) suspended = output()?.context;
      suspended?.[document.hidden ? 'suspend' : 'resume']().catch(() => undefined);
    });
  }

  #follow(secondsIfPressed: number): void {
    const viewState = this.#viewState.value;
    if (viewState.starts === this.#starts) return;
    this.#starts = viewState.starts;
    this.text.value = this.#starts > 0 ? this.#rules.textOfRun(viewState) : undefined;
    this.#show(secondsIfPressed);
  }

  #show(seconds: number): void {
    this.#seconds = seconds;
    this.moment.value = this.#starts > 0 ? this.#rules.momentOfRun(this.#viewState.value, seconds) : undefined;
    this.isOver.value = this.moment.value?.isOver ?? false;
  }

  #playFans(elapsedSeconds: number): void {
    const { fanSpeed = 0, noiseDba = 0, rattles = false } = this.moment.value ?? {};
    this.#fanSpeed += (fanSpeed - this.#fanSpeed) * (1 - Math.exp(-2.5 * elapsedSeconds));
    const speed = this.#fanSpeed;
    const loudness = Math.min(Math.max((noiseDba - quietDba) / (loudDba - quietDba), 0), 1) ** 2;
    for (const motor of [this.#air, this.#hum, this.#rattle]) {
      if (speed > 0.02 && (rattles || motor !== this.#rattle)) motor.run(speed, loudness * Math.min(4 * speed, 1));
      else motor.stop();
    }
  }
}
