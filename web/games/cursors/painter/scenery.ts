// What never moves: the ground, the pads, the walls and the sign.
import type { Goal, Rect, Scenery } from '#wasm/cursors.js';

import {
  type Brush,
  colourOfBody,
  faded,
  fill,
  glow,
  palette,
  line,
  mixed,
  pathOf,
  placed,
  stroke,
  write,
} from './brush.ts';

const gridPx = 200;
const wallHeightPx = 16;
const letterWidthEm = 0.44;
const barPixels = 56;
const lowScreenPixels = 480;

export const wallColourOf = (tint: string): string => mixed(palette.ground, tint, 0.74);

export function wallsOf({ walls }: Scenery): Path2D {
  const path = new Path2D();
  for (const { pieces, position, angle } of walls) placed(pathOf(pieces), position, angle, path);
  return path;
}

export function paintGround(brush: Brush, { worldSide, bounds, floor, tint }: Scenery, view: Rect): void {
  fill(brush, pathOf([view], -20 * brush.pixel), palette.ground);
  glow(brush, bounds.centre, Math.hypot(bounds.half.x, bounds.half.y) * 1.5, tint, 0.2);
  const light = brush.context.createLinearGradient(
    0,
    bounds.centre.y - bounds.half.y,
    0,
    bounds.centre.y + bounds.half.y,
  );
  light.addColorStop(0, mixed(palette.ground, tint, 0.24));
  light.addColorStop(1, mixed(palette.ground, tint, 0.13));
  fill(brush, line(floor), light);
  const grid = new Path2D();
  for (let at = gridPx; at < worldSide; at += gridPx) {
    if (Math.abs(at - view.centre.x) < view.half.x) grid.rect(at, 0, brush.pixel, worldSide);
    if (Math.abs(at - view.centre.y) < view.half.y) grid.rect(0, at, worldSide, brush.pixel);
  }
  fill(brush, grid, '#9db8ff14');
  const half = { x: worldSide / 2, y: worldSide / 2 };
  stroke(brush, pathOf([{ centre: half, half }]), palette.softText, 3 * brush.pixel);
}

function cornerMarks({ centre, half }: Rect): Path2D {
  const arm = Math.min(half.x, half.y) * 0.36;
  const path = new Path2D();
  for (const sideX of [-1, 1]) {
    for (const sideY of [-1, 1]) {
      const [x, y] = [centre.x + sideX * half.x, centre.y + sideY * half.y];
      path.moveTo(x - sideX * arm, y);
      path.arcTo(x, y, x, y - sideY * arm, 24);
      path.lineTo(x, y - sideY * arm);
    }
  }
  return path;
}

export function paintGoal(brush: Brush, { area, body, isForAShape }: Goal, isSolved: boolean): void {
  const colour = isSolved ? palette.solved : colourOfBody(body);
  const pad = pathOf([area], 0, 24);
  const breath = brush.reducesMotion || isSolved ? 0 : Math.sin(brush.seconds * 2.2);
  const width = Math.max(9, 2 * brush.pixel);
  if (isSolved) glow(brush, area.centre, Math.hypot(area.half.x, area.half.y) * 1.5, colour, 0.3);
  fill(brush, pad, faded(colour, isSolved ? 0.24 : 0.11 + 0.025 * breath));
  if (isSolved) {
    stroke(brush, pad, colour, width);
  } else if (isForAShape) {
    stroke(brush, pad, colour, width, [30, 34]);
  } else {
    stroke(brush, pad, faded(colour, 0.35), width / 3);
    stroke(brush, cornerMarks(area), colour, width);
  }
  if (!isSolved)
    write(brush, 'GOAL', area.centre, {
      size: 56,
      colour: faded(colour, 0.8),
      maxWidth: area.half.x * 1.6,
    });
}

/** Over the bodies, which would otherwise cover it. */
export function paintSolvedLabel(brush: Brush, { area: { centre, half } }: Goal): void {
  const at = { x: centre.x, y: centre.y - half.y };
  write(brush, 'Solved', at, { size: Math.max(42, 12 * brush.pixel), colour: '#06240f', plate: palette.solved });
}

export function paintWalls(brush: Brush, walls: Path2D, tint: string): void {
  fill(brush, walls, '#00000059', 14, wallHeightPx + 16);
  fill(brush, walls, mixed(palette.ground, tint, 0.36), 0, wallHeightPx);
  // The fill covers the inner half of the stroke and every seam, which leaves one rim round the whole.
  stroke(brush, walls, mixed(tint, '#ffffff', 0.3), Math.max(6, 2 * brush.pixel));
  fill(brush, walls, wallColourOf(tint));
}

/** Breaks between words, into lines of about equal length. */
function linesOf(text: string, count: number): string[] {
  const lines = Array.from({ length: count }, (): string[] => []);
  for (const { 0: word, index } of text.matchAll(/\S+/g))
    lines[Math.floor(((index + word.length / 2) / text.length) * count)]?.push(word);
  return lines.map((words) => words.join(' '));
}

/** Seen from afar it stays big enough to read, and grows upward. */
export function paintSign(brush: Brush, { sign, title, hint, bounds }: Scenery, view: Rect, opacity: number): void {
  const { pixel } = brush;
  const size = Math.max(44, 12.5 * pixel);
  const maxWidth = Math.max(2 * bounds.half.x, Math.min(2 * view.half.x - 24 * pixel, 300 * pixel));
  const lines = linesOf(hint, Math.ceil((hint.length * letterWidthEm * size) / maxWidth));
  const lineY = (index: number): number => sign.y - 10 - size * (0.5 + 1.25 * (lines.length - 1 - index));
  const titleSize = Math.max(88, 18 * pixel);
  const titleY = lineY(0) - size - titleSize / 2;
  // On a low screen it would run into the bar. The menu has the hint too.
  const clearancePixels = (titleY - view.centre.y + view.half.y) / pixel - barPixels;
  const shown = 2 * view.half.y < lowScreenPixels * pixel ? Math.min(opacity, clearancePixels / 16) : opacity;
  write(
    brush,
    title,
    { x: sign.x, y: titleY },
    { size: titleSize, colour: faded(palette.text, shown), weight: 800, maxWidth },
  );
  lines.forEach((text, index) => {
    write(
      brush,
      text,
      { x: sign.x, y: lineY(index) },
      { size, colour: faded(palette.softText, shown), weight: 500, maxWidth },
    );
  });
}
