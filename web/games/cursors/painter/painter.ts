// Paints a frame on the page's one canvas, from back to front.
import type { Frame, Point, Scenery } from '#wasm/cursors.js';
import { prefersReducedMotion } from '#web/shell/device.ts';

import { paintBody, paintMass } from './bodies.ts';
import { type Brush, colourOfBody, palette } from './brush.ts';
import { paintParts, paintWires } from './circuit.ts';
import { paintCursor, paintPin, paintTether } from './cursors.ts';
import { Effects } from './effects.ts';
import { paintMinimap } from './minimap.ts';
import { paintGoal, paintGround, paintSign, paintSolvedLabel, paintWalls, wallsOf } from './scenery.ts';

/** What practice adds to the picture. */
export interface PracticeOverlay {
  pins: readonly Point[];
  isSandbox: boolean;
}

interface DrawOptions {
  overlay: PracticeOverlay | undefined;
  elapsedSeconds: number;
  /** Cards come down where the sign is, so it fades. */
  hasCard: boolean;
}

export class Painter {
  readonly effects = new Effects();

  readonly #context: CanvasRenderingContext2D;
  #level: { scenery: Scenery; walls: Path2D } | undefined;
  #seconds = 0;
  #signOpacity = 0;

  constructor(canvas: HTMLCanvasElement) {
    const context = canvas.getContext('2d', { alpha: false });
    if (!context) throw new Error('This browser cannot draw on a canvas.');
    this.#context = context;
  }

  show(scenery: Scenery): void {
    this.#level = { scenery, walls: wallsOf(scenery) };
    this.effects.reset(scenery.bounds);
  }

  draw(frame: Frame, { overlay, elapsedSeconds, hasCard }: DrawOptions): void {
    if (!this.#level) return;
    const { scenery, walls } = this.#level;
    const context = this.#context;
    const { clientWidth, clientHeight } = context.canvas;
    const { centre, zoom } = frame;
    this.#seconds += elapsedSeconds;
    this.#signOpacity = hasCard ? 0 : Math.min(this.#signOpacity + 4 * elapsedSeconds, 1);
    this.effects.advance(elapsedSeconds);

    const screen = this.#beginFrame();
    const view = { centre, half: { x: clientWidth / 2 / zoom, y: clientHeight / 2 / zoom } };
    const shake = this.effects.shake(this.#seconds);
    context.save();
    context.translate(clientWidth / 2 + shake.x, clientHeight / 2 + shake.y);
    context.scale(zoom, zoom);
    context.translate(-centre.x, -centre.y);
    const brush = { ...screen, pixel: 1 / zoom };
    paintGround(brush, scenery, view);
    paintSign(brush, scenery, view, this.#signOpacity);
    scenery.goals.forEach((goal, index) => {
      paintGoal(brush, goal, frame.solvedGoals[index] ?? false);
    });
    paintWalls(brush, walls, scenery.tint);
    paintParts(brush, scenery, frame);
    this.#paintBodies(brush, scenery, frame, overlay, elapsedSeconds);
    paintWires(brush, frame);
    for (const goal of scenery.goals.filter((_, index) => frame.solvedGoals[index])) paintSolvedLabel(brush, goal);
    for (const cursor of frame.cursors) paintTether(brush, cursor);
    for (const pin of overlay?.pins ?? []) paintPin(brush, pin);
    for (const cursor of frame.cursors) paintCursor(brush, cursor);
    context.restore();
    paintMinimap(screen, scenery, walls, frame, view);

    // The browser's own pointer shows only where the player's cursor cannot follow it.
    context.canvas.toggleAttribute('data-holding', frame.isHolding);
  }

  /** Returns a brush in the screen's pixels. */
  #beginFrame(): Brush {
    const context = this.#context;
    const { canvas } = context;
    const [width = 1, height = 1] = [canvas.clientWidth, canvas.clientHeight].map((side) =>
      Math.round(side * devicePixelRatio),
    );
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    context.lineCap = context.lineJoin = 'round';
    return { context, pixel: 1, seconds: this.#seconds, reducesMotion: prefersReducedMotion.value };
  }

  #paintBodies(
    brush: Brush,
    scenery: Scenery,
    frame: Frame,
    overlay: PracticeOverlay | undefined,
    elapsedSeconds: number,
  ): void {
    const pairs = scenery.bodies.flatMap((solid, index) => {
      const body = frame.bodies[index];
      return body ? [{ solid, body }] : [];
    });
    pairs.forEach(({ solid, body }, index) => {
      const sandboxColour = body.isMoving ? palette.solved : palette.stuck;
      paintBody(brush, solid, body, overlay?.isSandbox ? sandboxColour : colourOfBody(index));
      if (body.isMoving) this.effects.raiseDust(solid, body, elapsedSeconds);
    });
    this.effects.paint(brush);
    for (const { solid, body } of pairs) paintMass(brush, solid, body, overlay !== undefined);
  }
}
