import { ChevronLeft, ChevronRight, ChevronsDown, ChevronsUp, OctagonPause, Pause, Settings } from 'lucide';
import type { JSX } from 'preact';

import { Button } from '#web/shell/components/button.tsx';
import { Icon } from '#web/shell/components/icon.tsx';
import { usesTouch } from '#web/shell/device.ts';
import { HoldButton, HoldSlider } from '#web/shell/input/touch-controls.tsx';
import { useValue } from '#web/shell/observable.ts';

import { tipsSeen, useSteeringMode } from '../settings.ts';
import type { Driver } from './driver.ts';
import { KeyLesson, KeyReminders, TouchTips } from './help.tsx';
import { Clock, ImpactLabels, InputNotice, ParkingMeter, Reading, TargetPointer } from './instruments.tsx';
import type { Mode } from './mode.tsx';
import { SteeringWheel } from './steering-wheel.ts';

const pedals = [
  ['forward', 'Accelerate', ChevronsUp],
  ['backward', 'Reverse', ChevronsDown],
  ['brake', 'Stop', OctagonPause],
] as const;

function SteeringControls({ driver: { actions } }: { driver: Driver }): JSX.Element {
  return (
    <div class="touch-steering">
      {useSteeringMode() === 'precise' ? (
        <HoldSlider actions={actions} action="slider" label="Steering">
          <Icon shape={SteeringWheel} />
        </HoldSlider>
      ) : (
        <>
          <HoldButton actions={actions} action="left" label="Steer left">
            <Icon shape={ChevronLeft} />
          </HoldButton>
          <HoldButton actions={actions} action="right" label="Steer right">
            <Icon shape={ChevronRight} />
          </HoldButton>
        </>
      )}
    </div>
  );
}

function TouchControls({ driver }: { driver: Driver }): JSX.Element {
  return (
    <>
      <SteeringControls driver={driver} />
      <div class="touch-pedals">
        {pedals.map(([action, label, icon]) => (
          <HoldButton key={action} actions={driver.actions} action={action} label={label} class={action}>
            <Icon shape={icon} />
            <small>{label}</small>
          </HoldButton>
        ))}
      </div>
    </>
  );
}

/** For a phone, a tablet, or a small window. */
export function MobileHud({ driver, mode }: { driver: Driver; mode: Mode }): JSX.Element {
  const isTouch = useValue(usesTouch);
  const phase = useValue(driver.phase);
  const showsTips = !useValue(tipsSeen) && isTouch && phase === 'playing';
  return (
    <div class="hud mobile-hud" data-phase={phase}>
      <TargetPointer driver={driver} />
      <ImpactLabels driver={driver} />
      <div class="scoreboard glass">
        <Clock driver={driver} />
        <Reading driver={driver} name="Score" field="score" />
      </div>
      <div class="hud-buttons">
        <Button icon={Settings} label="Settings" onClick={driver.pause} />
        <Button icon={Pause} label="Pause" onClick={driver.pause} />
      </div>
      <div class="hud-middle">
        {showsTips && (
          <div class="waiting-tips glass">
            <TouchTips />
            <Button
              onClick={() => {
                tipsSeen.choose(true);
              }}
            >
              Got it
            </Button>
          </div>
        )}
        <InputNotice driver={driver} />
        {!isTouch && <KeyLesson driver={driver} mode={mode} />}
      </div>
      <ParkingMeter driver={driver} />
      {isTouch ? (
        <TouchControls driver={driver} />
      ) : (
        <div class="reminders glass">
          <KeyReminders />
        </div>
      )}
    </div>
  );
}
