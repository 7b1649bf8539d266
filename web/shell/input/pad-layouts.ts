// The saved calibrations of pads that have no standard layout. Pads of one make share a name.
import { isRecord, Slot, type Stored } from '../storage.ts';

/** One of a pad's readings, as it is when let go and when pressed all the way. */
export interface Wiring {
  control: string;
  reading: number;
  rest: number;
  full: number;
}

const slot = new Slot('pad-layouts');
const layouts = new Map<string, Wiring[]>();

/** Buttons first, and then axes. */
export const readingsOf = (pad: Gamepad): number[] => [...pad.buttons.map(({ value }) => value), ...pad.axes];

/** From 0 to 1. */
export function amountOf({ reading, rest, full }: Wiring, readings: number[]): number {
  const value = readings[reading] ?? rest;
  // A hat switch rests outside an axis's range, and has one value for each direction.
  if (Math.abs(rest) > 1.05) return Math.abs(value - full) < 0.3 ? 1 : 0;
  // Some triggers read exactly 0 until they are first touched.
  if (value === 0 && Math.abs(rest) > 0.9) return 0;
  return Math.max(0, Math.min(1, (value - rest) / (full - rest)));
}

function isWiring(value: unknown): value is Wiring {
  if (!isRecord(value)) return false;
  const { control, reading, rest, full } = value;
  return typeof control === 'string' && [reading, rest, full].every(Number.isFinite) && rest !== full;
}

/** A bad one is skipped alone. */
export function layoutsIn(data: unknown): { name: string; wirings: Wiring[] }[] {
  return (Array.isArray(data) ? data : [])
    .filter(isRecord)
    .flatMap(({ name, wirings }) =>
      typeof name === 'string' && Array.isArray(wirings) && wirings.every(isWiring) ? [{ name, wirings }] : [],
    );
}

function merge(stored: Stored): void {
  if (stored.state === 'found') for (const { name, wirings } of layoutsIn(stored.data)) layouts.set(name, wirings);
}

export function loadLayouts(): void {
  slot.watch(merge);
}

export const layoutOf = (padName: string): Wiring[] | undefined => layouts.get(padName);

/** It applies at once, whether or not it can be stored. */
export function keepLayout(padName: string, wirings: Wiring[]): void {
  merge(slot.read());
  layouts.set(padName, wirings);
  slot.update(() => [...layouts].map(([name, known]) => ({ name, wirings: known })));
}
