// What every part of the picture is painted with.
import type { Point, Rect } from '#wasm/cursors.js';

export interface Brush {
  /** Set up so that a unit is one px of the world. */
  context: CanvasRenderingContext2D;
  /** One pixel of the screen, in the world's px. */
  pixel: number;
  seconds: number;
  reducesMotion: boolean;
}

export const palette = {
  ground: '#0a0d14',
  text: '#f3f1ea',
  softText: '#9aa7ba',
  plate: '#121826',
  solved: '#3ed184',
  stuck: '#8b94a3',
  plus: '#ff5a4d',
  minus: '#4d9bff',
};

/** A body and its pad share one. */
const bodyColours = ['#f5a433', '#3cc8e6', '#a98bff', '#ff7eb6'];
export const colourOfBody = (index: number): string => bodyColours[index % bodyColours.length] ?? palette.stuck;

/** Part of the way from one #rrggbb colour to another. */
export function mixed(from: string, to: string, share: number): string {
  const channel = (at: number): string => {
    const [a = 0, b = 0] = [from, to].map((colour) => parseInt(colour.slice(at, at + 2), 16));
    return Math.round(a + (b - a) * share)
      .toString(16)
      .padStart(2, '0');
  };
  return `#${[1, 3, 5].map(channel).join('')}`;
}

export function faded(colour: string, opacity: number): string {
  return (
    colour +
    Math.round(255 * Math.max(0, Math.min(opacity, 1)))
      .toString(16)
      .padStart(2, '0')
  );
}

export function pathOf(pieces: readonly Rect[], inset = 0, rounding = 0): Path2D {
  const path = new Path2D();
  for (const { centre, half } of pieces) {
    path.roundRect(
      centre.x - half.x + inset,
      centre.y - half.y + inset,
      2 * (half.x - inset),
      2 * (half.y - inset),
      rounding,
    );
  }
  return path;
}

export function placed(path: Path2D, { x, y }: Point, angle: number, into = new Path2D()): Path2D {
  into.addPath(path, new DOMMatrix().translate(x, y).rotate((angle * 180) / Math.PI));
  return into;
}

export function fill({ context }: Brush, path: Path2D, style: string | CanvasGradient, x = 0, y = 0): void {
  context.translate(x, y);
  context.fillStyle = style;
  context.fill(path);
  context.translate(-x, -y);
}

export function stroke({ context }: Brush, path: Path2D, style: string, width: number, dashes: number[] = []): void {
  context.strokeStyle = style;
  context.lineWidth = width;
  context.setLineDash(dashes);
  context.stroke(path);
}

export function disc({ x, y }: Point, radius: number): Path2D {
  const path = new Path2D();
  path.arc(x, y, radius, 0, 2 * Math.PI);
  return path;
}

export function line(points: readonly Point[]): Path2D {
  const path = new Path2D();
  for (const { x, y } of points) path.lineTo(x, y);
  return path;
}

export function glow(brush: Brush, centre: Point, radius: number, colour: string, opacity: number): void {
  const gradient = brush.context.createRadialGradient(centre.x, centre.y, 0, centre.x, centre.y, radius);
  gradient.addColorStop(0, faded(colour, opacity));
  gradient.addColorStop(0.45, faded(colour, opacity * 0.4));
  gradient.addColorStop(1, faded(colour, 0));
  fill(brush, disc(centre, radius), gradient);
}

const leastTextPixels = 11;

interface TextStyle {
  /** In px. Neither this nor `maxWidth` makes it too small to read. */
  size: number;
  colour: string;
  weight?: number;
  /** The colour of a pill behind it. */
  plate?: string;
  maxWidth?: number;
}

/** Centred on the point. One font size is scaled to all, since each new size is slow to set up. */
export function write(
  brush: Brush,
  text: string,
  { x, y }: Point,
  { size, colour, weight = 700, plate, maxWidth }: TextStyle,
): void {
  const { context } = brush;
  const em = 32;
  context.save();
  context.font = `${String(weight)} ${String(em)}px Outfit, system-ui, sans-serif`;
  const { width } = context.measureText(text);
  const scale = Math.max(Math.min(size / em, (maxWidth ?? Infinity) / width), (leastTextPixels * brush.pixel) / em);
  context.translate(x, y);
  context.scale(scale, scale);
  if (plate)
    fill(brush, pathOf([{ centre: { x: 0, y: 0 }, half: { x: width / 2 + em * 0.5, y: em * 0.75 } }], 0, em), plate);
  context.fillStyle = colour;
  context.fillText(text, -width / 2, em * 0.35);
  context.restore();
}
