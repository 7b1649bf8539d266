// Joins one course's session in the module to the page: frames and devices go in, a dashboard and sounds come out.
import type { Course, Dashboard, Facts, Game, Impact, MainModule, Point, Sketch, Vehicle } from '#wasm/park.js';
import { ownRodId } from '#web/shared/garage/own-rod.ts';
import { BestRun } from '#web/shell/best-run.ts';
import { prefersReducedMotion, usesTouch } from '#web/shell/device.ts';
import { GameLoop } from '#web/shell/game-loop.ts';
import { Actions } from '#web/shell/input/actions.ts';
import { onLosingPad } from '#web/shell/input/pad-actions.ts';
import { Emitter, Observable } from '#web/shell/observable.ts';

import type { Engine } from '../engine.ts';
import type { Records } from '../records.ts';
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

/** Where a best run is stored. A free map has no board and no lasting name, so its ghost is not stored. */
function slotOfRun(mode: Mode, levelId: string): string | undefined {
  if (mode.kind === 'library') return `park.library-run.${mode.id}`;
  return mode.kind === 'campaign' ? `park.run.${levelId}` : undefined;
}

export class Driver extends GameLoop<MainModule, Game, Action> {
  readonly facts: Facts;
  readonly sketch: Sketch;
  readonly vehicles: Vehicle[];

  readonly actions = new Actions<Action>();
  readonly phase = new Observable<Dashboard['phase'] | 'watching'>('briefing');
  /** A dialog that is shown in place of the phase's own. */
  readonly dialog = new Observable<'solve' | 'share' | 'rank' | 'publish' | undefined>(undefined);
  /** These two change every frame. */
  readonly dashboard: Observable<Dashboard>;
  readonly wayToTarget = new Observable<Point | undefined>(undefined);
  readonly impacts = new Emitter<Impact>();
  /** The player's own, on this course. */
  readonly bestRun: BestRun;
  /** Whose ghost is being raced, if it came from a leaderboard. */
  rival: string | undefined;
  /** The id of the chosen vehicle, and why the player's rod is not that, if it was asked for. */
  vehicle: string | undefined;
  rodFault: string | undefined;
  /** The solver's run, once it has been asked for. */
  solution: Uint8Array | undefined;

  protected readonly sounds = new AttemptSounds();
  readonly #records: Records;
  readonly #mode: Mode;

  constructor(engine: Engine, course: Course, mode: Mode) {
    super(
      engine,
      engine.graphics.startWhile(() => new engine.module.Game(course, mode.kind === 'test')),
    );
    this.#records = engine.records;
    this.#mode = mode;
    this.facts = course.facts();
    this.sketch = course.sketch();
    this.vehicles = course.vehicles();
    this.vehicle = this.vehicles.find(({ label }) => label === this.facts.vehicle)?.id;
    this.dashboard = new Observable(this.game.dashboard());
    this.bestRun = new BestRun(slotOfRun(mode, this.facts.id), (run) => this.game.offerGhost(run));
  }

  readonly play = this.command((game) => {
    game.play();
  });

  readonly pause = this.command((game) => {
    game.pause();
  });

  readonly restart = this.command((game) => {
    game.restart();
    this.dialog.value = undefined;
  });

  readonly stopWatching = this.command((game) => {
    game.stopWatching();
  });

  /** Gives the reason if the replay cannot be run on this course. */
  watch(replay: Uint8Array): string | undefined {
    const fault = this.game.watch(replay);
    if (fault !== undefined) return fault;
    this.dialog.value = undefined;
    this.afterCommand();
    return undefined;
  }

  /** Starts afresh against this ghost, or gives the reason why it cannot. */
  setRival(ghost: Uint8Array, name: string): string | undefined {
    const fault = this.game.setRival(ghost);
    if (fault !== undefined) return fault;
    this.rival = name;
    aids.Ghost.choose('on');
    if (this.phase.value === 'briefing') this.dialog.value = undefined;
    else this.restart();
    return undefined;
  }

  useRod(model: Uint8Array): void {
    this.game.setCarModel(model);
    this.vehicle = ownRodId;
  }

  protected listen(signal: AbortSignal): void {
    bindControls(this.actions, this.graphics.canvas, this.module, signal);
    onLosingPad(this.pause, signal);
    this.graphics.state.subscribe(this.pause, signal);
    if (this.graphics.state.value !== 'working') this.pause();
  }

  protected interrupt(): void {
    this.game.interrupt();
    this.afterCommand();
  }

  protected onPress(action: Action): void {
    if (action === 'restart') this.restart();
    if (action !== 'pause') return;
    if (this.dialog.value) {
      this.dialog.value = undefined;
    } else {
      this.game.cancel();
      this.afterCommand();
    }
  }

  protected advance(seconds: number): number {
    const steps = this.game.advance(seconds, controlsFrom(this.actions), this.graphics.stage, {
      covered: this.phase.value === 'playing' ? uncovered : coveredByPanel(),
      reducedMotion: prefersReducedMotion.value,
      showsGhost: aids.Ghost.value !== 'off',
      showsGuideLines: aids.Lines.value !== 'off',
    });
    for (const impact of this.game.newImpacts()) {
      playImpact(impact);
      this.impacts.emit(impact);
    }
    this.wayToTarget.value = this.game.wayToTarget();
    this.refresh();
    return steps;
  }

  protected refresh(): boolean {
    let now = this.game.dashboard();
    if (now.hasWinToRecord) {
      this.#recordWin();
      now = this.game.dashboard();
    }
    const phase = now.isWatching ? 'watching' : now.phase;
    if (phase === 'playing' && now.clockStarted && usesTouch.value && !tipsSeen.value) tipsSeen.choose(true);
    this.sounds.follow(this.dashboard.value, now);
    this.dashboard.value = now;
    this.phase.value = phase;
    return phase === 'playing';
  }

  protected isPaused(): boolean {
    return this.phase.value === 'paused';
  }

  protected isStill(): boolean {
    return this.game.isStill();
  }

  protected probe(): object {
    return { ...this.game.dashboard(), ...this.game.probe() };
  }

  #recordWin(): void {
    this.bestRun.sync();
    if (this.#mode.kind === 'campaign') this.#records.addWin(this.game, this.#mode.index);
    else this.game.recordWin();
    this.bestRun.offer(this.game.replay());
  }
}
