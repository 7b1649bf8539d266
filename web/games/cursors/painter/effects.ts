// Effects that fade: whistles' rings, dust, sparks, confetti and the shake of a bump.
import type { Body, Cue, Point, Rect, Solid } from '#wasm/cursors.js';
import { prefersReducedMotion } from '#web/shell/device.ts';

import { type Brush, disc, faded, fill, palette, stroke } from './brush.ts';

interface Ring {
  at: Point;
  colour: string;
  age: number;
}

interface Particle extends Point {
  velocity: Point;
  radius: number;
  colour: string;
  opacity: number;
  life: number;
  age: number;
}

const ringSeconds = 0.7;
const maxParticles = 600;
const confettiColours = ['#ffc233', '#ff7eb6', '#4cc2ff', palette.solved, '#b79cff', '#ffffff'];

const between = (low: number, high: number): number => low + (high - low) * Math.random();

export class Effects {
  ringsMade = 0;
  #rings: Ring[] = [];
  #particles: Particle[] = [];
  #shakeStrength = 0;
  #stage: Rect | undefined;

  reset(stage: Rect): void {
    this.#stage = stage;
    this.#particles = [];
  }

  start({ kind, position, colour, amount }: Cue): void {
    if (kind === 'whistle') {
      ++this.ringsMade;
      this.#rings.push({ at: position, colour, age: 0 });
    }
    if (prefersReducedMotion.value) return;
    if (kind === 'bump') this.#shakeStrength = Math.max(this.#shakeStrength, amount);
    if (kind === 'plug') this.#burst(position, 12, 420, ['#ffe9a3']);
    if (kind === 'goalSolved') this.#burst(position, 36, 1100, [palette.solved, '#ffffff']);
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
    this.#shakeStrength *= Math.exp(-11 * elapsedSeconds);
    this.#rings = this.#rings.filter((ring) => (ring.age += elapsedSeconds) < ringSeconds);
    this.#particles = this.#particles.filter((particle) => (particle.age += elapsedSeconds) < particle.life);
    for (const particle of this.#particles) {
      particle.x += (particle.velocity.x *= drag) * elapsedSeconds;
      particle.y += (particle.velocity.y *= drag) * elapsedSeconds;
    }
  }

  /** In pixels. */
  shake(seconds: number): Point {
    return { x: 4 * this.#shakeStrength * Math.sin(seconds * 71), y: 4 * this.#shakeStrength * Math.cos(seconds * 57) };
  }

  paint(brush: Brush): void {
    for (const particle of this.#particles) {
      const left = 1 - particle.age / particle.life;
      fill(brush, disc(particle, particle.radius), faded(particle.colour, particle.opacity * Math.min(2 * left, 1)));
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
      const colour = colours[index % colours.length] ?? palette.text;
      this.#add({ ...at, velocity, radius: between(5, 12), colour, opacity: 1, life: life * between(0.6, 1), age: 0 });
    }
  }

  #add(particle: Particle): void {
    if (this.#particles.length < maxParticles) this.#particles.push(particle);
  }
}
