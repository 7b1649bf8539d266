// The loop of a real-time game: each frame it advances the game in its module, and draws it if the picture has changed.
import { type Frame, frames } from './frames.ts';
import { canvasId, Graphics, type StageApi } from './graphics.ts';
import { onLeavingPage } from './input/actions.ts';
import { giveKeysToGame } from './input/keyboard.ts';
import { type Emitter, Observable, type Unsubscribe } from './observable.ts';

/** Uploading models and compiling shaders makes the first frames long, which must not count as a stall. */
const warmUpFrames = 3;
const longestWarmUpSeconds = 0.1;

/** Whether the game has paused by itself, which only a stall does. */
export const hasStalled = new Observable(false);

export interface GameModule {
  Stage: new (selector: string, pinnedQuality: string) => StageApi & { report(): object };
  heapBytes(): number;
}

export interface Engine<Module extends GameModule> {
  module: Module;
  graphics: Graphics<InstanceType<Module['Stage']>>;
}

/** Gives the module the page's canvas. */
export function engineOf<Module extends GameModule>(module: Module): Engine<Module> {
  const canvas = document.getElementById(canvasId);
  if (!(canvas instanceof HTMLCanvasElement)) throw new Error('The page has no canvas.');
  const stageOf = (selector: string, quality: string): InstanceType<Module['Stage']> =>
    new module.Stage(selector, quality) as InstanceType<Module['Stage']>;
  return { module, graphics: new Graphics(canvas, stageOf) };
}

export abstract class GameLoop<
  Module extends GameModule,
  Game extends { draw(stage: InstanceType<Module['Stage']>, frameSeconds: number): void; delete(): void },
  Action,
> {
  readonly module: Module;
  readonly graphics: Engine<Module>['graphics'];
  readonly game: Game;
  abstract readonly actions: { pressed: Emitter<Action>; markSeen(): void };
  protected abstract readonly sounds: { stop(): void };
  #framesDrawn = 0;

  constructor({ module, graphics }: Engine<Module>, game: Game) {
    this.module = module;
    this.graphics = graphics;
    this.game = game;
  }

  /** Takes over the canvas and the devices. What it returns ends the loop and deletes the game. */
  run(): Unsubscribe {
    const running = new AbortController();
    const { signal } = running;
    this.listen(signal);
    onLeavingPage(this.interrupt.bind(this), signal);
    frames.subscribe(this.#runFrame, signal);
    this.actions.pressed.subscribe((action) => {
      if (this.graphics.state.value === 'working') this.onPress(action);
    }, signal);
    window.tinkeryardState = () => ({
      ...this.probe(),
      ...this.graphics.stage.report(),
      heapBytes: this.module.heapBytes(),
    });
    return () => {
      running.abort();
      delete window.tinkeryardState;
      this.sounds.stop();
      this.game.delete();
    };
  }

  /** Binds the devices, and whatever else the game follows. */
  protected abstract listen(signal: AbortSignal): void;
  protected abstract onPress(action: Action): void;
  /** The player has left the page. */
  protected abstract interrupt(): void;
  /** Moves the game on, shows its state and plays its sounds. Returns the number of steps taken. */
  protected abstract advance(seconds: number): number;
  /** Shows what a command has changed. Returns whether the player is now driving. */
  protected abstract refresh(): boolean;
  protected abstract isPaused(): boolean;
  protected abstract isStill(): boolean;
  /** The game's state, for tests and bug reports. */
  protected abstract probe(): object;

  /** Makes a handler for a button or a key. */
  protected command(run: (game: Game) => void): () => void {
    return () => {
      run(this.game);
      this.afterCommand();
    };
  }

  /** Call after a command such as pause or restart. Taps made before it must not reach the car. */
  protected afterCommand(): void {
    this.actions.markSeen();
    if (this.refresh()) giveKeysToGame();
  }

  readonly #runFrame = ({ elapsedSeconds, draws }: Frame): void => {
    const { graphics } = this;
    const isWarmingUp = draws && this.#framesDrawn++ < warmUpFrames;
    const wasPaused = this.isPaused();
    const steps = this.advance(isWarmingUp ? Math.min(elapsedSeconds, longestWarmUpSeconds) : elapsedSeconds);
    hasStalled.value = this.isPaused() && (hasStalled.value || !wasPaused);
    if (steps > 0) this.actions.markSeen();
    graphics.isStale ||= !this.isStill();
    if (!draws) return;
    graphics.drawIfStale((stage) => {
      this.game.draw(stage, elapsedSeconds);
    });
  };
}
