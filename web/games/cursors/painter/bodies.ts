// Blocks and shapes, each with its mass, and round that a gauge of the pull on it.
import type { Body, Solid } from '#wasm/cursors.js';

import { type Brush, disc, faded, fill, palette, mixed, pathOf, placed, stroke, write } from './brush.ts';

const heightPx = 14;

function studsOf({ pieces }: Solid): Path2D {
  const studs = new Path2D();
  for (const { centre, half } of pieces) {
    for (const x of [-1, 1]) {
      for (const y of [-1, 1])
        studs.addPath(disc({ x: centre.x + x * (half.x - 30), y: centre.y + y * (half.y - 30) }, 7));
    }
  }
  return studs;
}

/** A body that is pulled and will not go trembles, the more the nearer it is to giving way. */
function trembleOf(
  { seconds, reducesMotion }: Brush,
  { netPull, pullDirection, isMoving }: Body,
  mass: number,
): [number, number] {
  const amount = reducesMotion || isMoving ? 0 : 2.4 * Math.min(netPull / mass, 1) ** 2 * Math.sin(seconds * 85);
  return [pullDirection.x * amount, pullDirection.y * amount];
}

export function paintBody(brush: Brush, solid: Solid, body: Body, colour: string): void {
  const [x, y] = trembleOf(brush, body, solid.mass);
  const position = { x: body.position.x + x, y: body.position.y + y };
  const here = (path: Path2D): Path2D => placed(path, position, body.angle);
  const outline = here(pathOf(solid.pieces, 0, 10));
  fill(brush, outline, '#00000066', 12, heightPx + 14);
  fill(brush, outline, mixed(colour, '#0a0d14', 0.58), 0, heightPx);
  if (body.isHovered) stroke(brush, outline, '#ffffff', 5 * brush.pixel);

  const light = brush.context.createLinearGradient(
    position.x - 160,
    position.y - 220,
    position.x + 160,
    position.y + 220,
  );
  light.addColorStop(0, mixed(colour, '#ffffff', 0.42));
  light.addColorStop(1, mixed(colour, '#0a0d14', 0.16));
  fill(brush, outline, light);
  const face = here(pathOf(solid.pieces, 13, 6));
  stroke(brush, face, mixed(colour, '#0a0d14', 0.3), 5);
  fill(brush, face, colour);
  const studs = here(studsOf(solid));
  fill(brush, studs, mixed(colour, '#0a0d14', 0.45), 0, 2.5);
  fill(brush, studs, mixed(colour, '#ffffff', 0.5));
}

export function paintMass(brush: Brush, { mass }: Solid, body: Body, printsPull: boolean): void {
  const { label: position, netPull, beatsItsMass } = body;
  const radius = Math.max(50, 12 * brush.pixel);
  fill(brush, disc(position, radius), faded(palette.plate, 0.92));
  const verdict = beatsItsMass ? palette.solved : '#ffffff';
  if (netPull > 0.02) {
    const gauge = new Path2D();
    gauge.arc(position.x, position.y, radius * 0.88, -Math.PI / 2, (2 * Math.min(netPull / mass, 1) - 0.5) * Math.PI);
    stroke(brush, gauge, verdict, radius * 0.16);
  }
  write(brush, mass.toFixed(1), position, {
    size: 45,
    colour: palette.text,
    weight: 750,
    maxWidth: radius * 1.6,
  });
  if (!printsPull || !body.isHeld) return;
  const text = `Net pull ${netPull.toFixed(1)} ${beatsItsMass ? 'beats' : 'does not beat'} ${mass.toFixed(1)}`;
  write(
    brush,
    text,
    { x: position.x, y: position.y - 150 - 14 * brush.pixel },
    { size: 13 * brush.pixel, colour: verdict, plate: faded(palette.plate, 0.85) },
  );
}
