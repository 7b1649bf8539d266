import { Check, Circle } from 'lucide';
import type { JSX } from 'preact';

import type { Line } from '#wasm/pc.js';
import { Icon } from '#web/shell/components/icon.tsx';

/** Steps, needs or faults, each ticked off once it is done. */
export function Ticks({ lines, label: name }: { lines: Line[]; label?: string }): JSX.Element {
  return (
    <ol class="ticks" aria-label={name}>
      {lines.map(({ index, label, detail, isOn, isDone }) => (
        <li key={index} class={isDone ? 'done' : undefined} aria-current={isOn ? 'step' : undefined}>
          <span role="img" aria-label={isDone ? 'Done:' : 'To do:'}>
            <Icon shape={isDone ? Check : Circle} />
          </span>
          <span>
            {label} {detail && <small>{detail}</small>}
          </span>
        </li>
      ))}
    </ol>
  );
}
