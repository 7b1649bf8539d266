// What every physics engine is given, and how its cars are driven.
import type { Box, Rotation, Vector } from '#wasm/workloads.js';

export interface Plan {
  boxes: Box[];
  steps: number;
  carSpeed: number;
}

/** A world that has been built. */
export interface Yard {
  /** Takes all the steps, and says how things stand. */
  run(): string;
  delete(): void;
}

export const stepSeconds = 1 / 120;
export const gravity = 9.81;
/** Of two surfaces together. */
export const friction = 0.25;

export const rotationOf = ({ heading }: Box): Rotation => ({
  x: 0,
  y: Math.sin(heading / 2),
  z: 0,
  w: Math.cos(heading / 2),
});

/** Straight ahead, and turning so as to circle the centre. */
export function drive(place: Vector, turn: Rotation, centre: Vector, speed: number): [Vector, Vector] {
  const radius = Math.hypot(place.x - centre.x, place.y, place.z - centre.z);
  return [
    { x: 2 * turn.w * turn.y * speed, y: 0, z: (1 - 2 * turn.y * turn.y) * speed },
    { x: 0, y: speed / radius, z: 0 },
  ];
}
