import type { JSX } from 'preact';

import { usesTouch } from '#web/shell/device.ts';
import { padPresence } from '#web/shell/input/gamepads.ts';
import { useKeyName } from '#web/shell/input/key-names.ts';
import { useValue } from '#web/shell/observable.ts';

const rows = [
  { action: 'Accelerate', keys: ['↑', 'KeyW'], pad: ['RT', 'A'], touch: ['Go'] },
  { action: 'Brake, reverse', keys: ['↓', 'KeyS'], pad: ['LT', 'B'], touch: ['Brake'] },
  { action: 'Steer', keys: ['←', '→', 'KeyA', 'KeyD'], pad: ['Stick', 'D-pad'], touch: ['◀', '▶'] },
  { action: 'Handbrake', byTouch: 'Slide', keys: ['Space'], pad: ['X'], touch: ['Drift'] },
  { action: 'Recover', byTouch: 'Get unstuck', keys: ['KeyR'], pad: ['Y'], touch: ['Reset'] },
  { action: 'Pause', keys: ['Esc'], pad: ['Menu'], touch: ['Menu'] },
];

const stuntTip = 'Hold it in the air to flip, and steer to roll. Let go before you land.';

/** For the devices that the player seems to have. The tip follows one about drifting. */
export function ControlsTable({ more = [], tip = stuntTip }: { more?: typeof rows; tip?: string }): JSX.Element {
  const keyName = useKeyName();
  const isTouch = useValue(usesTouch);
  const devices: ('keys' | 'pad' | 'touch')[] = [isTouch ? 'touch' : 'keys'];
  if (useValue(padPresence) === 'standard') devices.push('pad');
  return (
    <div class="controls">
      <table aria-label="Controls">
        <tbody>
          {[...rows, ...more].map((row) => (
            <tr key={row.action}>
              <th scope="row">{(isTouch ? row.byTouch : undefined) ?? row.action}</th>
              {devices.map((device) => (
                <td key={device}>
                  {row[device].map((name) => (
                    <kbd key={name}>{keyName(name)}</kbd>
                  ))}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p>
        {isTouch ? 'Tap Drift in a turn to slide.' : 'Tap the handbrake in a turn to drift.'} {tip}
      </p>
    </div>
  );
}
