// Joins one course's session in the module to the page: frames and devices go in, a dashboard and sounds come out.
import type { Course, Dashboard, Drive, Facts, Impact, Point, Sketch, Vehicle } from '#wasm/park.js';
import { ownRodId } from '#web/shared/garage/own-rod.ts';
import { BestRun } from '#web/shell/best-run.ts';
import { prefersReducedMotion, usesTouch } from '#web/shell/device.ts';
import { type Frame, frames } from '#web/shell/frames.ts';
import type { GraphicsState } from '#web/shell/graphics.ts';
import { Actions, onLeavingPage } from '#web/shell/input/actions.ts';
import { giveKeysToGame } from '#web/shell/input/keyboard.ts';
import { onLosingPad } from '#web/shell/input/pad-actions.ts';
import { Emitter, Observable, type Unsubscribe } from '#web/shell/observable.ts';
import { WarmUp } from '#web/shell/warm-up.ts';

import type { Engine } from '../engine.ts';
import { progress } from '../records.ts';
import { aids, tipsSeen } from '../settings.ts';
import { type Action, bindControls, controlsFrom } from './controls.ts';
import type { Mode } from './mode.tsx';
import { AttemptSounds, playImpact } from './sounds.ts';

const uncovered: Point = { x: 0, y: 0 };

/** The shares of the screen, from the left and from the bottom, that a briefing or a result hides. */
function coveredByPanel(): Point {
  const panel = document.querySelector<HTMLElement>('dialog.beside');
  if (!panel) return uncovered;
  if (innerHeight >= innerWidth) return { x: 0, y: 1 - panel.offsetTop / innerHeight };
  return { x: (panel.offsetLeft + panel.offsetWidth) / innerWidth, y: 0 };
}

/** Where a best run is stored. A free map has no board and no lasting name, so its ghost goes with the page. */
function slotOfRun(mode: Mode, levelId: string): string | undefined {
  if (mode.kind === 'library') return `park.library-run.${mode.id}`;
  return mode.kind === 'campaign' ? `park.run.${levelId}` : undefined;
}

export class Driver {
  readonly facts: Facts;
  readonly sketch: Sketch;
  readonly vehicles: Vehicle[];
  readonly impactShownSeconds: number;
  readonly stepsPerSecond: number;

  readonly actions = new Actions<Action>();
  readonly phase = new Observable<Dashboard['phase'] | 'watching'>('briefing');
  /** A dialog that stands in for the phase's own. */
  readonly dialog = new Observable<'solve' | 'share' | 'rank' | 'publish' | undefined>(undefined);
  readonly graphicsState: Observable<GraphicsState>;
  /** These two change every frame. */
  readonly dashboard: Observable<Dashboard>;
  readonly wayToTarget = new Observable<Point | undefined>(undefined);
  readonly impacts = new Emitter<Impact>();
  /** The level's record, or in free play the ghost's score, as it stood before the last attempt that parked. */
  previousBest: number | undefined;
  /** The player's own, on this course. */
  readonly bestRun: BestRun;
  /** Whose ghost is being raced, if it came from a leaderboard. */
  rival: string | undefined;
  /** The id of the chosen vehicle, and why the player's rod is not that, if it was asked for. */
  vehicle: string | undefined;
  rodFault: string | undefined;
  /** The solver's run, once it has been asked for. */
  solution: Uint8Array | undefined;

  readonly #engine: Engine;
  readonly #drive: Drive;
  readonly #mode: Mode;
  readonly #sounds = new AttemptSounds();
  readonly #warmUp = new WarmUp();

  constructor(engine: Engine, course: Course, mode: Mode) {
    this.#engine = engine;
    this.#mode = mode;
    this.#drive = engine.graphics.startWhile(() => new engine.module.Drive(course));
    this.facts = course.facts();
    this.sketch = course.sketch();
    this.vehicles = course.vehicles();
    this.vehicle = this.vehicles.find(({ label }) => label === this.facts.vehicle)?.id;
    this.impactShownSeconds = engine.module.impactShownSeconds;
    this.stepsPerSecond = engine.module.stepsPerSecond;
    this.graphicsState = engine.graphics.state;
    this.dashboard = new Observable(this.#drive.dashboard());
    this.bestRun = new BestRun(slotOfRun(mode, this.facts.id), (run) => this.race(run));
  }

  /** Takes over the canvas and the devices. What it returns ends the driver for good. */
  run(): Unsubscribe {
    const { module, graphics } = this.#engine;
    const running = new AbortController();
    const { signal } = running;
    bindControls(this.actions, graphics.canvas, module, signal);
    onLeavingPage(this.#leave, signal);
    onLosingPad(this.pause, signal);
    frames.subscribe(this.#runFrame, signal);
    graphics.state.subscribe(this.pause, signal);
    this.actions.pressed.subscribe(this.#obey, signal);
    if (graphics.state.value !== 'working') this.pause();
    window.tinkeryardState = () => ({
      ...this.#drive.dashboard(),
      ...this.#drive.probe(),
      ...graphics.stage.report(),
      heapBytes: (module.HEAPU8 as Uint8Array).length,
    });
    return () => {
      running.abort();
      delete window.tinkeryardState;
      this.#sounds.stop();
      this.#drive.delete();
    };
  }

  readonly play = (): void => {
    this.#drive.play();
    this.#afterCommand();
  };

  readonly pause = (): void => {
    this.#drive.pause();
    this.#afterCommand();
  };

  readonly restart = (): void => {
    this.#drive.restart();
    this.dialog.value = undefined;
    this.#afterCommand();
  };

  readonly stopWatching = (): void => {
    this.#drive.stopWatching();
    this.#afterCommand();
  };

  /** Gives the reason if the replay cannot be run on this course. */
  watch(replay: Uint8Array): string | undefined {
    const fault = this.#drive.watch(replay);
    if (fault !== undefined) return fault;
    this.dialog.value = undefined;
    this.#afterCommand();
    return undefined;
  }

  /** Takes the run as the ghost if it is of this course and better than the present one. */
  race(run: Uint8Array): boolean {
    return this.#drive.race(run);
  }

  /** Starts afresh against this ghost, or gives the reason why it cannot. */
  takeOn(ghost: Uint8Array, name: string): string | undefined {
    const fault = this.#drive.takeOn(ghost);
    if (fault !== undefined) return fault;
    this.rival = name;
    aids.Ghost.choose('on');
    if (this.phase.value === 'briefing') this.dialog.value = undefined;
    else this.restart();
    return undefined;
  }

  wearRod(model: Uint8Array): void {
    this.#drive.wear(model);
    this.vehicle = ownRodId;
  }

  scoreToBeat(): number | undefined {
    return this.#drive.scoreToBeat();
  }

  exportMap(): string {
    return this.#drive.exportMap();
  }

  /** The map, with the attempt's ghost if it has parked. */
  pack(): Uint8Array<ArrayBuffer> {
    return this.#drive.pack();
  }

  /** The map, with the attempt as a whole replay. */
  packWithInputs(): Uint8Array<ArrayBuffer> {
    return this.#drive.packWithInputs();
  }

  replay(): Uint8Array<ArrayBuffer> {
    return this.#drive.replay();
  }

  readonly #leave = (): void => {
    if (this.phase.value === 'watching') this.stopWatching();
    else this.pause();
  };

  readonly #obey = (action: Action): void => {
    if (this.graphicsState.value !== 'working') return;
    if (action === 'restart') this.restart();
    if (action !== 'pause') return;
    if (this.dialog.value) this.dialog.value = undefined;
    else if (this.phase.value === 'watching') this.stopWatching();
    else if (this.phase.value === 'paused') this.play();
    else this.pause();
  };

  #afterCommand(): void {
    this.actions.markSeen();
    this.#publish();
    if (this.phase.value === 'playing') giveKeysToGame();
  }

  readonly #runFrame = (frame: Frame): void => {
    const { graphics } = this.#engine;
    const seconds = this.#warmUp.secondsOf(frame);
    const steps = this.#drive.advance(seconds, controlsFrom(this.actions), graphics.stage, {
      covered: this.phase.value === 'playing' ? uncovered : coveredByPanel(),
      reducedMotion: prefersReducedMotion.value,
      showsGhost: aids.Ghost.value !== 'off',
      showsGuideLines: aids.Lines.value !== 'off',
    });
    if (steps > 0) this.actions.markSeen();
    for (const impact of this.#drive.newImpacts()) {
      playImpact(impact);
      this.impacts.emit(impact);
    }
    this.wayToTarget.value = this.#drive.wayToTarget();
    this.#publish();

    graphics.isStale ||= !this.#drive.isStill();
    if (!frame.draws || !graphics.isStale) return;
    graphics.isStale = false;
    this.#drive.draw(graphics.stage, frame.elapsedSeconds);
  };

  #publish(): void {
    const before = this.dashboard.value;
    const now = this.#drive.dashboard();
    const phase = now.isWatching ? 'watching' : now.phase;
    if (phase === 'parked' && this.phase.value === 'playing') this.#record(now.score);
    if (phase === 'playing' && now.clockStarted && usesTouch.value && !tipsSeen.value) tipsSeen.choose(true);
    this.#sounds.follow(before, now);
    this.dashboard.value = now;
    this.phase.value = phase;
  }

  #record(score: number): void {
    const mode = this.#mode;
    if (mode.kind === 'test') return;
    this.bestRun.catchUp();
    this.previousBest = mode.kind === 'campaign' ? progress.value.levels[mode.index]?.best : this.scoreToBeat();
    if (mode.kind === 'campaign') this.#engine.records.add(mode.index, score);
    this.bestRun.offer(this.replay());
  }
}
