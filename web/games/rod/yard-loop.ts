// Joins the yard in the module to the page, alone or in a party: frames and devices go in; a dashboard and sounds come out.
import type { BuildState, Dashboard, Game, MainModule } from '#wasm/rod.js';
import { prefersReducedMotion } from '#web/shell/device.ts';
import { type Engine, GameLoop } from '#web/shell/game-loop.ts';
import { Actions } from '#web/shell/input/actions.ts';
import { bindOrbit } from '#web/shell/input/orbit.ts';
import { onLosingPad } from '#web/shell/input/pad-actions.ts';
import { Observable } from '#web/shell/observable.ts';

import { type Action, bindControls } from './controls.ts';
import { chosenHour, type Hour, hourAfter, hourSetting } from './hour.ts';
import { playSwitch, RodSounds } from './sounds.ts';

const keyTurnPerSecond = 0.35;
const keyZoomPerSecond = 2.5;

export abstract class YardLoop extends GameLoop<MainModule, Game, Action> {
  readonly actions = new Actions<Action>();
  readonly build: Observable<BuildState>;
  /** Changes every frame. */
  readonly dashboard: Observable<Dashboard>;
  /** The game is paused while one is open. */
  readonly dialog = new Observable<'menu' | 'share' | 'reset' | 'shared' | undefined>(undefined);
  /** And while this is true. */
  readonly isHeld = new Observable(false);
  protected readonly sounds = new RodSounds();

  /** Throws if this browser cannot draw. */
  constructor(engine: Engine<MainModule>) {
    const { module, graphics } = engine;
    const game = graphics.startWhile(() => new module.Game());
    super(engine, game);
    this.build = new Observable(module.buildStateOf(game));
    this.dashboard = new Observable(module.dashboardOf(game));
    hourSetting.load();
  }

  readonly chooseHour = (hour: Hour): void => {
    hourSetting.choose(hour);
    playSwitch();
  };

  readonly nextHour = (): void => {
    this.chooseHour(hourAfter[chosenHour()]);
  };

  abstract readonly startLap: () => void;
  abstract readonly cancel: () => void;
  /** In the yard, at this point of the screen. */
  protected onClick?(x: number, y: number): void;
  /** After each frame that is not paused. */
  protected onAdvance?(before: Dashboard, now: Dashboard): void;

  protected listen(signal: AbortSignal): void {
    const { game, graphics } = this;
    bindControls(this.actions, signal);
    bindOrbit(graphics.canvas, game, (x, y) => this.onClick?.(x, y));
    onLosingPad(this.interrupt.bind(this), signal);
    const pauseIfDue = (): void => {
      game.setPaused(this.isHeld.value || this.dialog.value !== undefined || graphics.state.value !== 'working');
      this.actions.markSeen();
    };
    for (const cause of [this.isHeld, this.dialog, graphics.state]) cause.subscribe(pauseIfDue, signal);
  }

  protected onPress(action: Action): void {
    if (this.game.isPaused()) return;
    if (action === 'lap') this.startLap();
    if (action === 'hour') this.nextHour();
    if (action === 'cancel') this.cancel();
  }

  protected interrupt(): void {
    this.sounds.stop();
    if (!this.isHeld.value && this.game.interrupt()) this.dialog.value ??= 'menu';
  }

  protected refresh(): boolean {
    this.build.value = this.module.buildStateOf(this.game);
    this.graphics.isStale = true;
    return !this.game.isPaused();
  }

  protected isPaused(): boolean {
    return this.game.isPaused();
  }

  protected isStill(): boolean {
    return this.game.isStill();
  }

  protected probe(): object {
    return { ...this.build.value, ...this.dashboard.value, ...this.module.probeOf(this.game) };
  }

  protected advance(seconds: number): number {
    const { actions, graphics, game } = this;
    const advanceWith = (pedal: number, steer: number): number =>
      game.advance(seconds, pedal, steer, graphics.stage, prefersReducedMotion.value, chosenHour());
    if (game.isPaused()) {
      this.sounds.stop();
      return advanceWith(0, 0); // Only the hour can change.
    }
    const axis = (plus: Action, minus: Action): number => actions.amount(plus) - actions.amount(minus);
    const turn = [axis('turnLeft', 'turnRight'), axis('lower', 'raise')] as const;
    if (turn.some(Boolean)) game.turn(turn[0] * seconds * keyTurnPerSecond, (turn[1] * seconds * keyTurnPerSecond) / 2);
    game.zoom(keyZoomPerSecond ** (axis('closer', 'further') * seconds));

    const pedal = axis('forward', 'backward');
    const steps = advanceWith(pedal, axis('right', 'left'));
    if (game.isPaused()) this.dialog.value = 'menu'; // After a stall.

    const before = this.dashboard.value;
    const now = (this.dashboard.value = this.module.dashboardOf(game));
    graphics.canvas.classList.toggle('over-part', now.hovered !== '');
    this.sounds.follow(this.build.value, now, Math.abs(pedal));
    this.onAdvance?.(before, now);
    return steps;
  }
}
