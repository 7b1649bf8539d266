// Flourishes that fade: whistles' rings, dust, sparks, confetti and the jolt of a bump.
import type { Body, Cue, Point, Rect, Solid } from '#wasm/cursors.js';
import { prefersReducedMotion } from '#web/shell/device.ts';

import { type Brush, disc, faded, fill, inks, stroke } from './brush.ts';

interface Ring {
  at: Point;
  colour: string;
  age: number;
}

interface Speck extends Point {
  velocity: Point;
  radius: number;
  colour: string;
  opacity: number;
  life: number;
  age: number;
}

const ringSeconds = 0.7;
const maxSpecks = 600;
const confettiColours = ['#ffc233', '#ff7eb6', '#4cc2ff', inks.solved, '#b79cff', '#ffffff'];

const between = (low: number, high: number): number => low + (high - low) * Math.random();

export class Effects {
  ringsMade = 0;
  #rings: Ring[] = [];
  #specks: Speck[] = [];
  #jolt = 0;
  #stage: Rect | undefined;

  reset(stage: Rect): void {
    this.#stage = stage;
    this.#specks = [];
  }

  start({ kind, position, colour, amount }: Cue): void {
    if (kind === 'whistle') {
      ++this.ringsMade;
      this.#rings.push({ at: position, colour, age: 0 });
    }
    if (prefersReducedMotion.value) return;
    if (kind === 'bump') this.#jolt = Math.max(this.#jolt, amount);
    if (kind === 'plug') this.#burst(position, 12, 420, ['#ffe9a3']);
    if (kind === 'goalSolved') this.#burst(position, 36, 1100, [inks.solved, '#ffffff']);
    if (kind === 'complete' && this.#stage) {
      const { centre, half } = this.#stage;
      for (const side of [-0.6, 0, 0.6])
        this.#burst({ x: centre.x + side * half.x, y: centre.y }, 90, 2200, confettiColours, 2.2);
    }
  }

  /** From the corners of a body that slides. */
  raiseDust({ pieces }: Solid, { position, angle, speed }: Body, elapsedSeconds: number): void {
    if (prefersReducedMotion.value) return;
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    for (const { centre, half } of pieces) {
      if (Math.random() > speed * Math.min(elapsedSeconds, 0.05) * 0.2) continue;
      const x = centre.x + half.x * Math.sign(between(-1, 1));
      const y = centre.y + half.y * Math.sign(between(-1, 1));
      const at = { x: position.x + x * cos - y * sin, y: position.y + x * sin + y * cos + 12 };
      const velocity = { x: between(-50, 50), y: between(-50, 50) };
      this.#add({
        ...at,
        velocity,
        radius: between(10, 24),
        colour: '#aebbd6',
        opacity: 0.25,
        life: between(0.5, 1.1),
        age: 0,
      });
    }
  }

  advance(elapsedSeconds: number): void {
    const drag = Math.exp(-2.6 * elapsedSeconds);
    this.#jolt *= Math.exp(-11 * elapsedSeconds);
    this.#rings = this.#rings.filter((ring) => (ring.age += elapsedSeconds) < ringSeconds);
    this.#specks = this.#specks.filter((speck) => (speck.age += elapsedSeconds) < speck.life);
    for (const speck of this.#specks) {
      speck.x += (speck.velocity.x *= drag) * elapsedSeconds;
      speck.y += (speck.velocity.y *= drag) * elapsedSeconds;
    }
  }

  /** In pixels. */
  shake(seconds: number): Point {
    return { x: 4 * this.#jolt * Math.sin(seconds * 71), y: 4 * this.#jolt * Math.cos(seconds * 57) };
  }

  paint(brush: Brush): void {
    for (const speck of this.#specks) {
      const left = 1 - speck.age / speck.life;
      fill(brush, disc(speck, speck.radius), faded(speck.colour, speck.opacity * Math.min(2 * left, 1)));
    }
    for (const { at, colour, age } of this.#rings) {
      const share = age / ringSeconds;
      stroke(brush, disc(at, 20 + 120 * share), faded(colour, 1 - share), Math.max(10, 3 * brush.pixel));
    }
  }

  #burst(at: Point, count: number, topSpeed: number, colours: string[], life = 0.8): void {
    for (let index = 0; index < count; ++index) {
      const [heading, speed] = [between(0, 2 * Math.PI), between(0.15, 1) * topSpeed];
      const velocity = { x: Math.cos(heading) * speed, y: Math.sin(heading) * speed };
      const colour = colours[index % colours.length] ?? inks.text;
      this.#add({ ...at, velocity, radius: between(5, 12), colour, opacity: 1, life: life * between(0.6, 1), age: 0 });
    }
  }

  #add(speck: Speck): void {
    if (this.#specks.length < maxSpecks) this.#specks.push(speck);
  }
}
