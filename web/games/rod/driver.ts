// Joins the yard in the module to the page: frames and devices go in; a checklist, a dashboard and sounds come out.
import type { BuildState, Dashboard, Game, MainModule } from '#wasm/rod.js';
import { prefersReducedMotion } from '#web/shell/device.ts';
import { type Engine, GameLoop } from '#web/shell/game-loop.ts';
import { Actions } from '#web/shell/input/actions.ts';
import { giveKeysToGame } from '#web/shell/input/keyboard.ts';
import { bindOrbit } from '#web/shell/input/orbit.ts';
import { onLosingPad } from '#web/shell/input/pad-actions.ts';
import { Observable } from '#web/shell/observable.ts';
import { leaveSummary } from '#web/shell/summary.ts';

import { type Action, bindControls } from './controls.ts';
import { chosenHour, type Hour, hourAfter, hourSetting } from './hour.ts';
import { RodSaves } from './rod-saves.ts';
import { playSwitch, RodSounds } from './sounds.ts';
import { missingFrom, summaryOf } from './text.ts';

const keyTurnPerSecond = 0.35;
const keyZoomPerSecond = 2.5;

/** Showing a lap's result counts, so that another tab's change cannot dismiss it. */
const isRacing = ({ lapSeconds, result }: Dashboard): boolean => lapSeconds !== undefined || result !== undefined;

export class Driver extends GameLoop<MainModule, Game, Action> {
  readonly actions = new Actions<Action>();
  readonly build: Observable<BuildState>;
  /** Changes every frame. */
  readonly dashboard: Observable<Dashboard>;
  /** The game is paused while one is open. */
  readonly dialog = new Observable<'menu' | 'share' | 'reset' | 'shared' | undefined>(undefined);
  readonly saves: RodSaves;
  protected readonly sounds = new RodSounds();

  /** Throws if this browser cannot draw. */
  constructor(engine: Engine<MainModule>) {
    const { module, graphics } = engine;
    const game = graphics.startWhile(() => new module.Game());
    super(engine, game);
    this.build = new Observable(module.buildStateOf(game));
    this.dashboard = new Observable(module.dashboardOf(game));
    this.saves = new RodSaves(game, this.refresh.bind(this), () => isRacing(module.dashboardOf(game)));
    this.saves.start();
    hourSetting.load();
    this.refresh(); // The best lap is read after the rod.
  }

  /** Runs a command, then shows and saves what came of it. */
  act(command: (game: Game) => unknown): void {
    this.saves.sync();
    command(this.game);
    this.saves.save();
    this.refresh();
  }

  /** By the label of its row; '' closes it. */
  setDrawer(label: string): void {
    this.game.setDrawer(label);
    this.build.value = this.module.buildStateOf(this.game);
  }

  readonly startLap = (): void => {
    this.act((game) => {
      game.startLap();
    });
    giveKeysToGame();
  };

  readonly cancel = (): void => {
    this.act((game) => {
      game.cancel();
    });
  };

  readonly chooseHour = (hour: Hour): void => {
    hourSetting.choose(hour);
    playSwitch();
  };

  readonly nextHour = (): void => {
    this.chooseHour(hourAfter[chosenHour()]);
  };

  readonly reset = (): void => {
    this.game.reset();
    this.saves.adopt();
    this.dialog.value = undefined;
  };

  protected listen(signal: AbortSignal): void {
    const { game, graphics } = this;
    bindControls(this.actions, signal);
    bindOrbit(graphics.canvas, game, (x, y) => {
      if (this.dashboard.value.lapSeconds === undefined) this.act(() => game.click(x, y));
    });
    onLosingPad(this.interrupt.bind(this), signal);
    const pauseBehindDialog = (): void => {
      game.setPaused(this.dialog.value !== undefined || graphics.state.value !== 'working');
      this.actions.markSeen();
    };
    this.dialog.subscribe(pauseBehindDialog, signal);
    graphics.state.subscribe(pauseBehindDialog, signal);
  }

  protected onPress(action: Action): void {
    if (this.game.isPaused()) return;
    if (action === 'lap') this.startLap();
    if (action === 'hour') this.nextHour();
    if (action === 'cancel') this.cancel();
  }

  protected interrupt(): void {
    this.saves.save();
    this.sounds.stop();
    if (this.game.interrupt()) this.dialog.value ??= 'menu';
  }

  protected refresh(): boolean {
    const build = (this.build.value = this.module.buildStateOf(this.game));
    this.graphics.isStale = true;
    const { bestSeconds } = this.module.dashboardOf(this.game);
    if (!this.saves.isShared.value) leaveSummary('rod', summaryOf(missingFrom(build), bestSeconds));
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
    if (!isRacing(now)) this.saves.sync();
    if (before.speed !== 0 && now.speed === 0) this.saves.save();
    if (now.cues.includes('best')) {
      this.saves.saveBestLap();
      this.refresh();
    }
    return steps;
  }
}
