import type { Frame, Rect, Scenery } from '#wasm/cursors.js';

import { type Brush, colourOfBody, disc, faded, fill, palette, mixed, pathOf, placed, stroke } from './brush.ts';
import { wallColourOf } from './scenery.ts';

const marginPixels = 12;

/** The brush starts in the screen's own pixels. */
export function paintMinimap(screen: Brush, scenery: Scenery, walls: Path2D, frame: Frame, view: Rect): void {
  const { context } = screen;
  const { clientWidth, clientHeight } = context.canvas;
  // At full size it would cover half of a small phone.
  const half = Math.min(clientWidth, clientHeight) < 480 ? 44 : 80;
  const centre = { x: clientWidth - marginPixels - half, y: clientHeight - marginPixels - half };
  const panel = pathOf([{ centre, half: { x: half, y: half } }], 0, 12);
  fill(screen, panel, faded(palette.plate, 0.8));
  stroke(screen, panel, '#ffffff26', 1);

  // It shows the puzzle, and widens to keep every cursor and the view on it.
  const { bounds } = scenery;
  const viewCorners = [-1, 1].map((side) => ({
    x: view.centre.x + side * view.half.x,
    y: view.centre.y + side * view.half.y,
  }));
  const points = [...viewCorners, ...frame.cursors.map(({ position }) => position)];
  const apart = points.flatMap(({ x, y }) => [Math.abs(x - bounds.centre.x), Math.abs(y - bounds.centre.y)]);
  const pixel = Math.max(bounds.half.x, bounds.half.y, ...apart) / (half - 5);
  const brush = { ...screen, pixel };
  const solid = (path: Path2D, colour: string): void => {
    fill(brush, path, colour);
    stroke(brush, path, colour, 2 * pixel);
  };
  context.save();
  context.clip(panel);
  context.translate(centre.x, centre.y);
  context.scale(1 / pixel, 1 / pixel);
  context.translate(-bounds.centre.x, -bounds.centre.y);
  scenery.goals.forEach(({ area, body }, index) => {
    const colour = frame.solvedGoals[index] ? palette.solved : mixed(colourOfBody(body), palette.plate, 0.7);
    solid(pathOf([area]), colour);
  });
  solid(walls, wallColourOf(scenery.tint));
  for (const part of scenery.parts) solid(disc(part, 80), palette.softText);
  frame.bodies.forEach(({ position, angle }, index) => {
    solid(placed(pathOf(scenery.bodies[index]?.pieces ?? []), position, angle), colourOfBody(index));
  });
  stroke(brush, pathOf([view]), '#ffffff59', 2 * pixel);
  for (const { position, colour } of frame.cursors) fill(brush, disc(position, 3 * pixel), colour);
  context.restore();
}
