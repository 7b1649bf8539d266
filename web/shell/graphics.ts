// Keeps a module's stage in step with its canvas: its size, its pixel ratio, and a context that can be lost at any time.
import { frames } from './frames.ts';
import { Observable } from './observable.ts';
import { pinnedQuality } from './quality.ts';

/** What every game's module exports as Stage. */
export interface StageApi {
  prepare(): string | undefined;
  start(): string | undefined;
  stop(): void;
  refineAtOnce(): void;
  isRefining(): boolean;
  isSoftened(): boolean;
  resize(width: number, height: number, pixelRatio: number): void;
}

/** It is 'gone' when the browser has been slow to give a lost context back, though it still may. */
export type GraphicsState = 'working' | 'lost' | 'gone';

const restoreWaitMs = 8000;

export const canvasId = 'stage';

export class Graphics<Stage extends StageApi> {
  readonly state = new Observable<GraphicsState>('working');
  readonly canvas: HTMLCanvasElement;
  readonly stage: Stage;
  /** Whether the canvas has lost its picture, so that even a still scene must be drawn again. */
  isStale = true;
  #pixelRatio = devicePixelRatio;

  /** The canvas needs an id. */
  constructor(canvas: HTMLCanvasElement, makeStage: (selector: string, pinnedQuality: string) => Stage) {
    this.canvas = canvas;
    this.stage = makeStage(`#${canvas.id}`, pinnedQuality());

    this.fitCanvas();
    new ResizeObserver(this.fitCanvas).observe(canvas);
    // A move to another monitor can change the ratio and leave every size in the page as it was.
    frames.subscribe(({ draws }) => {
      if (draws === 'refined') this.stage.refineAtOnce();
      if (devicePixelRatio !== this.#pixelRatio) this.fitCanvas();
    });

    let wait: number | undefined;
    canvas.addEventListener('webglcontextlost', (event) => {
      event.preventDefault(); // Without this the browser never restores it.
      this.stage.stop();
      this.state.value = 'lost';
      wait = window.setTimeout(() => (this.state.value = 'gone'), restoreWaitMs);
    });
    canvas.addEventListener('webglcontextrestored', () => {
      clearTimeout(wait);
      this.isStale = true;
      this.state.value = this.stage.start() === undefined ? 'working' : 'gone';
    });
  }

  /** Gives the stage the canvas's size in the page. */
  readonly fitCanvas = (): void => {
    this.#pixelRatio = devicePixelRatio;
    this.stage.resize(this.canvas.clientWidth, this.canvas.clientHeight, this.#pixelRatio);
    this.isStale = true;
  };

  /** Draws only if the picture would differ from the last. */
  drawIfStale(draw: (stage: Stage) => void): void {
    if (!this.isStale && !this.stage.isRefining()) {
      if (!this.stage.isSoftened()) return;
      this.stage.refineAtOnce(); // What has come to rest has time to be sharp.
    }
    this.isStale = false;
    draw(this.stage);
  }

  /** Throws if this browser cannot draw. Calling it again is harmless. */
  start(): void {
    this.#require('start');
  }

  /** Starts, and builds a scene in the time that the driver takes over the shaders. */
  startWhile<Built extends { delete(): void }>(build: () => Built): Built {
    this.#require('prepare');
    const built = build();
    try {
      this.start();
    } catch (error) {
      built.delete();
      throw error;
    }
    return built;
  }

  #require(step: 'prepare' | 'start'): void {
    const fault = this.state.value === 'working' ? this.stage[step]() : undefined;
    if (fault !== undefined) throw new Error(fault);
  }
}
