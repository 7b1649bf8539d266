import type { JSX } from 'preact';

import { usesTouch } from '#web/shell/device.ts';
import { padPresence } from '#web/shell/input/gamepads.ts';
import { useValue } from '#web/shell/observable.ts';

const rows = [
  { action: 'Accelerate', keys: ['↑', 'W'], pad: ['RT', 'A'], touch: ['Go'] },
  { action: 'Brake, reverse', keys: ['↓', 'S'], pad: ['LT', 'B'], touch: ['Brake'] },
  { action: 'Steer', keys: ['←', '→', 'A', 'D'], pad: ['Stick', 'D-pad'], touch: ['◀', '▶'] },
  { action: 'Handbrake', keys: ['Space'], pad: ['X'], touch: ['Drift'] },
  { action: 'Recover', keys: ['R'], pad: ['Y'], touch: ['Reset'] },
  { action: 'Pause', keys: ['Esc'], pad: ['Menu'], touch: ['Menu'] },
];

/** For the devices that the player seems to have. */
export function ControlsTable(): JSX.Element {
  const devices: ('keys' | 'pad' | 'touch')[] = [useValue(usesTouch) ? 'touch' : 'keys'];
  if (useValue(padPresence) === 'standard') devices.push('pad');
  return (
    <div class="controls">
      <table aria-label="Controls">
        <tbody>
          {rows.map((row) => (
            <tr key={row.action}>
              <th scope="row">{row.action}</th>
              {devices.map((device) => (
                <td key={device}>
                  {row[device].map((name) => (
                    <kbd key={name}>{name}</kbd>
                  ))}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p>
        Tap the handbrake in a turn to drift. Hold it in the air to flip, and steer to roll. Let go before you land.
      </p>
    </div>
  );
}
