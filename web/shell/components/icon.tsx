import type { IconNode } from 'lucide';
import { h, type JSX } from 'preact';

/** Decoration only: whatever holds it supplies the name. */
export function Icon({ shape, class: variant = '' }: { shape: IconNode; class?: string }): JSX.Element {
  return (
    <svg class={`icon ${variant}`} viewBox="0 0 24 24" aria-hidden="true">
      {shape.map(([tag, attributes]) => h(tag, attributes))}
    </svg>
  );
}
