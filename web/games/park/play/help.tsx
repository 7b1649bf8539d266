// How to drive, worded for the device and the steering mode.
import type { JSX } from 'preact';

import type { Dashboard } from '#wasm/park.js';
import { LiveText } from '#web/shell/components/live.tsx';
import { usesTouch } from '#web/shell/device.ts';
import { padPresence } from '#web/shell/input/gamepads.ts';
import { keyName, useKeyName } from '#web/shell/input/key-names.ts';
import { useValue } from '#web/shell/observable.ts';

import { progress } from '../records.ts';
import { steeringMode, useSteeringMode } from '../settings.ts';
import type { Driver } from './driver.ts';
import type { Mode } from './mode.tsx';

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
  useKeyName();
  const steer = useSteeringMode() === 'precise' ? ['Mouse'] : ['KeyA', 'KeyD'];
  const keyReminders: Reminder[] = [
    ['Drive', 'KeyW'],
    ['Reverse', 'KeyS'],
    ['Steer', ...steer],
    ['Brake', 'Space'],
    ['Restart', 'KeyR'],
    ['Pause', 'Esc'],
  ];
  const reminders = useValue(padPresence) === 'standard' ? padReminders : keyReminders;
  return (
    <ul class="key-reminders" aria-label="Controls">
      {reminders.map(([action, ...keys]) => (
        <li key={action}>
          {keys.map((key) => (
            <kbd key={key}>{keyName(key)}</kbd>
          ))}
          {action}
        </li>
      ))}
    </ul>
  );
}

function lessonFor({ phase, parking, clockStarted }: Dashboard): string {
  if (phase !== 'playing' || parking === 'inPlace' || padPresence.value === 'standard') return '';
  if (parking !== 'away') return `Space brakes. ${keyName('KeyS')} reverses.`;
  if (!clockStarted) return `Hold ${keyName('KeyW')} to go forward`;
  if (steeringMode() === 'precise') return 'Move the mouse left or right to steer';
  return `Hold ${keyName('KeyA')} or ${keyName('KeyD')} to steer`;
}

/** A new player's first level names each control as it is needed. */
export function KeyLesson({ driver, mode }: { driver: Driver; mode: Mode }): JSX.Element | null {
  const isNewPlayer = useValue(progress).levels.every(({ best }) => best === undefined);
  const isFirstDrive = mode.kind === 'party' || (mode.kind === 'campaign' && mode.index === 0);
  if (!isFirstDrive || !isNewPlayer) return null;
  return <LiveText class="hint lesson glass" of={driver.dashboard} text={lessonFor} />;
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
  if (useValue(usesTouch)) return <TouchTips />;
  return (
    <div class="help">
      <KeyReminders />
      <p>{isPrecise ? 'Move the mouse left or right of the middle to steer.' : 'The arrow keys work too.'}</p>
    </div>
  );
}
