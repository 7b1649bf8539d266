// Cursors, their tethers and their pins. They keep their size on the screen at any zoom.
import type { Cursor, Point } from '#wasm/cursors.js';

import { type Brush, disc, faded, fill, palette, line, placed, stroke, write } from './brush.ts';

/** In pixels, with its tip at the origin and pointing along +x. */
const arrow = [
  [0, 0],
  [-23, -10],
  [-17.5, 0],
  [-23, 10],
  [0, 0],
] as const;
const longestName = 20;

export function paintTether(brush: Brush, { tether, position, stretch, colour }: Cursor): void {
  if (tether.length === 0) return;
  const { pixel } = brush;
  const path = line([...tether, position]);
  const isTaut = stretch > 0.98;
  const width = (isTaut ? 5.5 : 2.5 + 1.5 * stretch) * pixel;
  stroke(brush, path, faded(colour, isTaut ? 0.3 : 0.12), width * (isTaut ? 1.9 : 1));
  stroke(brush, path, colour, width, [0, width * 1.7]);
  for (const point of tether) {
    const knot = disc(point, 5 * pixel);
    stroke(brush, knot, palette.ground, 4 * pixel);
    fill(brush, knot, colour);
  }
}

function shortened(name: string): string {
  const letters = Array.from(new Intl.Segmenter().segment(name), ({ segment }) => segment);
  return letters.length > longestName ? `${letters.slice(0, longestName - 1).join('')}…` : name;
}

export function paintCursor(brush: Brush, { position, heading, colour, name, isOwn, tether, pull }: Cursor): void {
  const { pixel } = brush;
  const shape = placed(line(arrow.map(([x, y]) => ({ x: x * pixel, y: y * pixel }))), position, heading);
  fill(brush, shape, '#00000066', 2 * pixel, 4 * pixel);
  stroke(brush, shape, isOwn ? '#ffffff' : palette.ground, 4 * pixel);
  fill(brush, shape, colour);

  // Clear of the arrow's tail, whichever way that lies.
  const x = position.x - Math.cos(heading) * 14 * pixel;
  const y = position.y - Math.sin(heading) * 12 * pixel;
  const plate = faded(palette.plate, 0.88);
  write(
    brush,
    name.length > longestName ? shortened(name) : name,
    { x, y: y + 27 * pixel },
    { size: 12.5 * pixel, colour: palette.text, weight: 600, plate },
  );
  if (tether.length > 0)
    write(
      brush,
      pull.toFixed(1),
      { x, y: y - 27 * pixel },
      { size: 15 * pixel, colour: palette.ground, weight: 800, plate: '#ffffff' },
    );
}

/** Where a pinned cursor's pointer was left. */
export function paintPin(brush: Brush, at: Point): void {
  const { pixel } = brush;
  const head = { x: at.x + 6 * pixel, y: at.y - 15 * pixel };
  stroke(brush, disc(at, 13 * pixel), '#ffffff55', 1.5 * pixel, [3 * pixel, 5 * pixel]);
  stroke(brush, line([at, head]), '#d7dde8', 2 * pixel);
  fill(brush, disc(head, 6.5 * pixel), palette.plus);
  fill(brush, disc({ x: head.x - 2 * pixel, y: head.y - 2 * pixel }, 2 * pixel), '#ffffffaa');
}
