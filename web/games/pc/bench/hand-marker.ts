// The ring on whatever wants the hand, which fills as a hold goes on. It is HTML, so it pulses while no frame is drawn.
import '../styles/hand-marker.css';

import type { Marker, Progress } from '#wasm/bench_viewer.js';

type Gesture = Marker['gesture'];

const words: Partial<Record<Gesture, string>> = {
  tap: 'Tap',
  carry: 'Drag',
  plug: 'Drag',
  twist: 'Tap to turn',
  swing: 'Flick',
};

export const isHold = (gesture: Gesture): boolean => gesture !== 'none' && !(gesture in words);

export class HandMarker {
  readonly #canvas: HTMLElement;
  readonly #element = document.createElement('div');

  constructor(canvas: HTMLElement) {
    this.#canvas = canvas;
    this.#element.className = 'hand-marker';
    this.#element.ariaHidden = 'true';
    this.#element.hidden = true;
    canvas.after(this.#element);
  }

  show({ gesture, move, at, to }: Marker, { kind, share, isEnough, enough }: Progress): void {
    const { style, dataset, classList } = this.#element;
    this.#element.hidden = gesture === 'none' || Math.max(Math.abs(at.x), Math.abs(at.y)) > 1;
    if (gesture === 'none') return;

    const { left, top, width, height } = this.#canvas.getBoundingClientRect();
    const [across, down] = [((to.x - at.x) * width) / 2, ((at.y - to.y) * height) / 2];
    const isDestination = words[gesture] === 'Drag' && across === 0 && down === 0;
    const values = {
      x: left + ((1 + at.x) * width) / 2,
      y: top + ((1 - at.y) * height) / 2,
      reach: Math.hypot(across, down),
      bearing: Math.atan2(down, across),
      share,
      least: enough.x,
      most: enough.y,
    };
    for (const [name, value] of Object.entries(values)) style.setProperty(`--${name}`, value.toFixed(3));
    const word = gesture === 'tap' && move.action === 'turn' ? words.twist : words[gesture];
    dataset.word = isDestination ? 'Here' : (word ?? 'Hold');
    classList.toggle('holding', isHold(kind));
    classList.toggle('busy', kind !== 'none' && !isDestination);
    classList.toggle('pasting', kind === 'paste');
    classList.toggle('enough', isEnough);
  }
}
