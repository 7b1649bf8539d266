// A viewer's module on its canvas. This and all that it imports are downloaded only when 3D is wanted.
import type { Display, MainModule, Stage } from '#wasm/viewer.js';
import { prefersDark, prefersReducedMotion } from '#web/shell/device.ts';
import { frames } from '#web/shell/frames.ts';
import { Graphics } from '#web/shell/graphics.ts';

import { type LazyStage, stageId } from './stage.ts';

export interface Picture {
  /** Returns whether it has changed. */
  advance(elapsedSeconds: number, display: Display): boolean;
  draw(stage: Stage, frameSeconds: number): void;
}

/** A longer frame is a stall, which must not make an animation jump. */
const maxFrameSeconds = 0.25;

export class Viewport<Module extends Pick<MainModule, 'Stage'> = MainModule> {
  readonly module: Module;
  readonly graphics: Graphics<Stage>;
  framesDrawn = 0;
  #isOnScreen = true;

  /** The driver compiles the shaders from now on, while the caller makes its model. */
  constructor(module: Module) {
    const canvas = document.getElementById(stageId);
    if (!(canvas instanceof HTMLCanvasElement)) throw new Error('The page has no canvas.');
    this.module = module;
    this.graphics = new Graphics(canvas, (selector, quality) => new module.Stage(selector, quality));
    this.graphics.stage.prepare();
    new IntersectionObserver((entries) => (this.#isOnScreen = entries.at(-1)?.isIntersecting ?? true)).observe(canvas);
  }

  get display(): Display {
    const { canvas } = this.graphics;
    const whole = canvas.getBoundingClientRect();
    // The canvas may reach out of the stage, which is the room that the panels leave.
    const free = canvas.parentElement?.getBoundingClientRect() ?? whole;
    const [width, height] = [Math.max(canvas.clientWidth, 1), Math.max(canvas.clientHeight, 1)];
    const share = (pixels: number, of: number): number => Math.max(Math.round(pixels), 0) / of;
    return {
      aspect: width / height,
      covered: {
        left: share(free.left - whole.left, width),
        right: share(whole.right - free.right, width),
        top: share(free.top - whole.top, height),
        bottom: share(whole.bottom - free.bottom, height),
      },
      isDark: prefersDark.value,
      reducedMotion: prefersReducedMotion.value,
    };
  }

  /** Draws the picture from now on, but only when it changes and can be seen. Throws if this browser cannot draw. */
  run(picture: Picture, stage: LazyStage<unknown>): void {
    const { graphics } = this;
    graphics.start();
    graphics.state.subscribe((state) => {
      if (state === 'lost') stage.fail('The browser is restarting its graphics. Nothing is lost.');
      if (state === 'gone') stage.fail('The browser has taken the graphics away. Reload the page for 3D.');
    });
    frames.subscribe(({ elapsedSeconds, draws }) => {
      if (picture.advance(Math.min(elapsedSeconds, maxFrameSeconds), this.display)) graphics.isStale = true;
      if (!draws || !this.#isOnScreen || graphics.state.value !== 'working') return;
      graphics.drawIfStale(() => {
        picture.draw(graphics.stage, elapsedSeconds);
        ++this.framesDrawn;
        // A heavy model's first picture is not on the canvas until a later frame.
        if (stage.state.value.phase !== 'working' && graphics.stage.report().drawCalls > 0) stage.show();
      });
    });
  }
}
