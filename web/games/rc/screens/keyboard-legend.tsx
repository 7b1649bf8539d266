// Who has which keys, while two share the keyboard.
import type { JSX } from 'preact';

import type { PadSeat } from '#web/shared/pads/seats.ts';
import { useKeyName } from '#web/shell/input/key-names.ts';

import '../styles/keyboard-legend.css';
import { rightSidePad } from '../controls.ts';
import { useFirstSeconds } from './first-seconds.ts';

interface LegendProps {
  seats: PadSeat[];
  /** The index of the keyboard's own controller. */
  keyboard: number;
}

export function KeyboardLegend({ seats, keyboard }: LegendProps): JSX.Element | null {
  const keyName = useKeyName();
  if (!seats.some(({ pad }) => pad === rightSidePad)) return null;
  const sides = new Map([
    [keyboard, { drive: ['KeyW', 'KeyA', 'KeyS', 'KeyD'], handbrake: ['Space'], recover: ['KeyR'] }],
    [rightSidePad, { drive: ['↑', '←', '↓', '→'], handbrake: ['Right Shift'], recover: ['Enter'] }],
  ]);
  const rows = seats.flatMap(({ pad = NaN, label, colour }) => {
    const side = sides.get(pad);
    return side ? { label, colour, cells: Object.values(side) } : [];
  });
  return (
    <table class="keyboard-legend" aria-label="Who has which keys">
      <thead>
        <tr>
          {['Player', 'Drive', 'Handbrake', 'Recover'].map((heading) => (
            <th key={heading}>{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ label, colour, cells }) => (
          <tr key={label}>
            <th scope="row" style={{ '--player': colour }}>
              {label}
            </th>
            {cells.map((codes, column) => (
              <td key={column}>
                {codes.map((code) => (
                  <kbd key={code}>{keyName(code)}</kbd>
                ))}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** It covers the road, so it soon goes. The pause menu has the legend too. */
export function KeyboardHint(props: LegendProps): JSX.Element | null {
  if (!useFirstSeconds(6)) return null;
  return (
    <div class="glass toast keyboard-hint" role="status">
      <KeyboardLegend {...props} />
    </div>
  );
}
