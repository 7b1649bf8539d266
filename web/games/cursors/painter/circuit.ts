// The battery, the resistor, the bulb and the wires between them.
import type { Frame, Point, Scenery } from '#wasm/cursors.js';

import { type Brush, disc, faded, fill, glow, palette, line, mixed, pathOf, stroke, write } from './brush.ts';

const metal = '#c5cad1';
const lamplight = '#ffd66b';
const wireColours = ['#ffb02e', '#3ed184', '#c58bff'];

const box = (x: number, y: number, halfWidth: number, halfHeight: number, rounding = 0): Path2D =>
  pathOf([{ centre: { x, y }, half: { x: halfWidth, y: halfHeight } }], 0, rounding);

function paintBattery(brush: Brush, { x, y }: Point): void {
  fill(brush, box(x - 122, y, 14, 22, 6), metal);
  fill(brush, box(x, y, 116, 56, 16), '#2c3447');
  fill(brush, box(x - 72, y, 44, 56, 16), '#d98a3d');
  fill(brush, box(x - 40, y, 14, 56), '#d98a3d');
  fill(brush, box(x, y - 34, 98, 6, 6), '#ffffff33');
  const bolt = [
    [52, -26],
    [26, 6],
    [42, 6],
    [36, 34],
    [64, -2],
    [47, -2],
  ] as const;
  fill(brush, line(bolt.map(([across, down]) => ({ x: x + across, y: y + down }))), lamplight);
}

function paintResistor(brush: Brush, { x, y }: Point): void {
  fill(brush, box(x, y, 80, 32, 10), '#d9bd8c');
  for (const side of [-1, 1]) fill(brush, box(x + side * 70, y, 30, 42, 26), '#d9bd8c');
  const bands = [
    [-68, 42, '#7a4a2a'],
    [-24, 32, '#20242e'],
    [12, 32, '#d8432f'],
    [68, 42, '#c79a2b'],
  ] as const;
  for (const [across, halfHeight, colour] of bands) fill(brush, box(x + across, y, 7, halfHeight), colour);
  fill(brush, box(x, y - 20, 84, 4, 4), '#ffffff55');
}

function paintBulb(brush: Brush, { x, y }: Point, isLit: boolean): void {
  const centre = { x, y: y - 86 };
  if (isLit) glow(brush, centre, 720, lamplight, 0.62 + (brush.reducesMotion ? 0 : 0.03 * Math.sin(brush.seconds * 9)));
  const glass = disc(centre, 68);
  glass.addPath(box(x, y - 28, 30, 18));
  stroke(brush, glass, isLit ? '#fff6d6' : '#7d8ca8', 8);
  fill(brush, glass, isLit ? '#ffe9a3' : '#222c42');
  const filament = [
    [-12, -14],
    [-26, -92],
    [-13, -78],
    [0, -96],
    [13, -78],
    [26, -92],
    [12, -14],
  ] as const;
  stroke(
    brush,
    line(filament.map(([across, down]) => ({ x: x + across, y: y + down }))),
    isLit ? '#ff8a1e' : '#8794ad',
    5,
  );
  fill(brush, box(x, y + 8, 36, 28, 10), metal);
  for (const down of [-4, 9, 22]) fill(brush, box(x, y + down, 36, 2), '#7f8794');
}

export function paintParts(brush: Brush, { parts, terminals }: Scenery, { isLit }: Frame): void {
  const painters = [
    ['Battery', paintBattery],
    ['Resistor', paintResistor],
    ['Bulb', paintBulb],
  ] as const;
  parts.forEach((at, index) => {
    const [label, paint] = painters[index] ?? painters[0];
    fill(brush, box(at.x, at.y + 20, 222, 104, 30), '#00000055', 10, 18);
    fill(brush, box(at.x, at.y + 20, 222, 104, 30), '#1b2436');
    stroke(brush, line(terminals.slice(2 * index, 2 * index + 2)), metal, 9);
    paint(brush, at, isLit);
    write(
      brush,
      label,
      { x: at.x, y: at.y + Math.max(92, 70 + 14 * brush.pixel) },
      { size: 38, colour: palette.softText },
    );
  });
  terminals.forEach((at, index) => {
    const colour = [palette.plus, palette.minus][index] ?? metal;
    fill(brush, disc(at, 32), mixed(colour, palette.ground, 0.45), 0, 6);
    fill(brush, disc(at, 32), colour);
    fill(brush, disc(at, 12), palette.ground);
    const sign = ['+', '−'][index];
    if (sign)
      write(brush, sign, { x: at.x, y: at.y + 72 }, { size: Math.max(72, 14 * brush.pixel), colour, weight: 800 });
  });
}

export function paintWires(brush: Brush, { wireEnds, offeredTerminals, isLit }: Frame): void {
  for (const at of offeredTerminals) {
    glow(brush, at, 130, '#ffffff', 0.5);
    stroke(brush, disc(at, 46), '#ffffff', Math.max(6, 2 * brush.pixel));
  }
  const width = Math.max(15, 3 * brush.pixel);
  for (let wire = 0; 2 * wire < wireEnds.length; ++wire) {
    const ends = wireEnds.slice(2 * wire, 2 * wire + 2);
    const [from, to] = ends.map(({ position }) => position);
    if (!from || !to) continue;
    const colour = wireColours[wire % wireColours.length] ?? metal;
    const sag = 70 + Math.hypot(to.x - from.x, to.y - from.y) * 0.13;
    const path = line([from]);
    path.bezierCurveTo(from.x, from.y + sag, to.x, to.y + sag, to.x, to.y);
    stroke(brush, path, faded(palette.ground, 0.7), width * 1.6);
    stroke(brush, path, colour, width);
    if (isLit) {
      brush.context.lineDashOffset = brush.reducesMotion ? 0 : -160 * brush.seconds;
      stroke(brush, path, '#ffffff', width * 0.55, [0, 56]);
      brush.context.lineDashOffset = 0;
    }
    for (const { position, isPlugged } of ends) {
      const plug = disc(position, Math.max(20, 5 * brush.pixel));
      fill(brush, plug, isPlugged ? colour : palette.ground);
      stroke(brush, plug, colour, width * 0.6);
    }
  }
}
