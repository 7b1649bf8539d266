// How to drive, worded for the device and the steering mode.
import type { JSX } from 'preact';

import { isMobile } from '#web/shell/device.ts';
import { padPresence } from '#web/shell/input/gamepads.ts';
import { useValue } from '#web/shell/observable.ts';

import { useSteeringMode } from '../settings.ts';

type Reminder = [action: string, ...keys: string[]];

const padReminders: Reminder[] = [
  ['Drive', 'RT'],
  ['Reverse', 'LT'],
  ['Steer', 'Stick'],
  ['Brake', 'A'],
  ['Restart', 'Y'],
  ['Pause', 'Start'],
];

export function KeyReminders(): JSX.Element {
  const steer = useSteeringMode() === 'precise' ? ['Mouse'] : ['A', 'D'];
  const keyReminders: Reminder[] = [
    ['Drive', 'W'],
    ['Reverse', 'S'],
    ['Steer', ...steer],
    ['Brake', 'Space'],
    ['Restart', 'R'],
    ['Pause', 'Esc'],
  ];
  const reminders = useValue(padPresence) === 'standard' ? padReminders : keyReminders;
  return (
    <ul class="key-reminders" aria-label="Controls">
      {reminders.map(([action, ...keys]) => (
        <li key={action}>
          {keys.map((key) => (
            <kbd key={key}>{key}</kbd>
          ))}
          {action}
        </li>
      ))}
    </ul>
  );
}

export function TouchTips(): JSX.Element {
  const steering = useSteeringMode() === 'precise' ? 'Slide the wheel' : 'Hold an arrow';
  return (
    <ul class="tips" aria-label="Driving tips">
      <li>{steering} on the left to steer.</li>
      <li>Hold Accelerate or Reverse to move.</li>
      <li>Hold Stop once you are in the bay.</li>
    </ul>
  );
}

export function Help(): JSX.Element {
  const isPrecise = useSteeringMode() === 'precise';
  if (useValue(isMobile)) return <TouchTips />;
  return (
    <div class="help">
      <KeyReminders />
      <p>{isPrecise ? 'Move the mouse left or right of the middle to steer.' : 'The arrow keys work too.'}</p>
    </div>
  );
}
