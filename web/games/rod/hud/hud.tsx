// Everything over the yard.
import { Menu, Moon, RotateCcw, Sun, Sunset, Timer, X } from 'lucide';
import type { JSX } from 'preact';

import type { Dashboard, BuildState } from '#wasm/rod.js';
import { Button } from '#web/shell/components/button.tsx';
import { LiveText } from '#web/shell/components/live.tsx';
import { usesTouch } from '#web/shell/device.ts';
import { padPresence } from '#web/shell/input/gamepads.ts';
import { keyName } from '#web/shell/input/key-names.ts';
import { usePart, useValue } from '#web/shell/observable.ts';

import type { Driver } from '../driver.ts';
import { chosenHour, hourAfter, hourSetting } from '../hour.ts';
import { Checklist } from './checklist.tsx';
import { Dialogs } from './dialogs.tsx';
import { DrivingControls } from './driving-controls.tsx';
import { LapClock, LapResult } from './lap.tsx';

function hintFor({ carried, hasSocketForCarried, isGateOpen }: BuildState, now: Dashboard, isTouch: boolean): string {
  const click = isTouch ? 'Tap' : 'Click';
  if (now.hasMissedGate) return 'You missed a gate. Follow the arrow back to it.';
  if (carried && hasSocketForCarried)
    return `${carried}: ${click.toLowerCase()} the green ghost to fit it, or the ground to drop it.`;
  if (carried) return `${carried}: ${click.toLowerCase()} the one on the car to swap them, or the ground to drop it.`;
  if (now.hovered) return `${now.hovered}: click to ${now.isHoveredFitted ? 'pull it off' : 'pick it up'}.`;
  if (!isGateOpen) return `${click} a loose part to pick it up. Drag to look around.`;
  if (now.speed !== 0 || now.lapSeconds !== undefined || now.result) return '';
  const keys = ['KeyW', 'KeyA', 'KeyS', 'KeyD'].map(keyName).join(' ');
  return `${isTouch ? '' : `Drive with ${keys} or the arrow keys. `}There are better parts by the scrap heaps.`;
}

function Notices({ driver: { saves } }: { driver: Driver }): JSX.Element {
  const notice = useValue(saves.notice);
  return (
    <>
      <div role="alert">
        {notice && (
          <p class="notice">
            {notice} <Button icon={X} label="Dismiss" onClick={() => (saves.notice.value = '')} />
          </p>
        )}
      </div>
      {useValue(padPresence) === 'unsupported' && (
        <p class="notice">This gamepad does not have the standard layout, so it cannot drive.</p>
      )}
    </>
  );
}

const hourIcons = { day: Sun, dusk: Sunset, night: Moon };

function HourButton({ driver }: { driver: Driver }): JSX.Element {
  useValue(hourSetting);
  const hour = chosenHour();
  return (
    <Button icon={hourIcons[hour]} label={`It is ${hour}. Change to ${hourAfter[hour]}`} onClick={driver.nextHour} />
  );
}

export function Hud({ driver }: { driver: Driver }): JSX.Element {
  const build = useValue(driver.build);
  const isTouch = useValue(usesTouch);
  const isTimed = usePart(driver.dashboard, (now) => now.lapSeconds !== undefined);
  const openMenu = (): void => {
    driver.dialog.value = 'menu';
  };
  return (
    <div class={isTimed ? 'rod timed' : 'rod'}>
      <Checklist driver={driver} />
      <div class="rod-buttons">
        {useValue(driver.saves.isShared) && !isTimed && (
          <Button onClick={() => (driver.dialog.value = 'shared')}>Shared rod</Button>
        )}
        {build.carried && <Button onClick={driver.cancel}>Put back</Button>}
        {build.isGateOpen && (
          <Button
            isPrimary={!isTimed}
            icon={isTimed ? RotateCcw : Timer}
            label={isTimed ? 'Restart the lap' : undefined}
            onClick={driver.startLap}
          >
            {!isTimed && 'Timed lap'}
          </Button>
        )}
        {isTimed && <Button icon={X} label="Leave the lap" onClick={driver.cancel} />}
        <HourButton driver={driver} />
        <Button icon={Menu} label="Menu" onClick={openMenu} />
      </div>
      {isTimed && <LapClock driver={driver} />}
      <div class="rod-messages">
        <LapResult driver={driver} />
        <Notices driver={driver} />
        <LiveText
          class="hint glass"
          of={driver.dashboard}
          text={(now) => (build.drawer ? '' : hintFor(build, now, isTouch))}
        />
      </div>
      {build.isGateOpen && <DrivingControls driver={driver} />}
      <Dialogs driver={driver} />
    </div>
  );
}
