import { Pause, RotateCcw, Settings } from 'lucide';
import type { JSX } from 'preact';

import type { Dashboard } from '#wasm/park.js';
import { Button } from '#web/shell/components/button.tsx';
import { Icon } from '#web/shell/components/icon.tsx';
import { LiveText, useLive } from '#web/shell/components/live.tsx';
import { useValue } from '#web/shell/observable.ts';

import { Logo } from '../logo.tsx';
import type { Driver } from './driver.ts';
import { KeyLesson, KeyReminders } from './help.tsx';
import { Clock, ImpactLabels, InputNotice, ParkingMeter, Reading, TargetPointer } from './instruments.tsx';
import { labelOf, type Mode } from './mode.tsx';
import { SteeringWheel } from './steering-wheel.ts';

function hintFor({ phase, parking, clockStarted }: Dashboard): string {
  if (phase !== 'playing' || parking !== 'away') return '';
  return clockStarted ? 'Find the green bay' : 'Drive to start the clock';
}

function DrivingGauges({ driver }: { driver: Driver }): JSX.Element {
  const gauges = useLive<HTMLDivElement, Dashboard>(driver.dashboard, (element, { steering }) => {
    element.style.setProperty('--steering', steering.toFixed(3));
  });
  return (
    <div ref={gauges} class="gauges glass">
      <div class="named-reading" role="group" aria-label="Speed">
        <LiveText class="reading" of={driver.dashboard} text={({ speedKmh }) => speedKmh} />
        <small>
          km/h
          <LiveText of={driver.dashboard} text={({ isReversing }) => (isReversing ? ' · R' : '')} />
        </small>
      </div>
      <Icon shape={SteeringWheel} class="wheel" />
      <span class="steering-indicator" />
    </div>
  );
}

export function DesktopHud({ driver, mode }: { driver: Driver; mode: Mode }): JSX.Element {
  return (
    <div class="hud desktop-hud" data-phase={useValue(driver.phase)}>
      <TargetPointer driver={driver} />
      <ImpactLabels driver={driver} />
      <header class="level-name glass">
        <Logo />
        <div>
          <small>{labelOf(mode)}</small>
          <h1>{driver.facts.name}</h1>
        </div>
      </header>
      <div class="scoreboard glass">
        <Clock driver={driver} />
        <Reading driver={driver} name="Score" field="score" />
        <Reading driver={driver} name="Impacts" field="impacts" />
      </div>
      <div class="hud-buttons">
        <Button icon={Settings} label="Settings" onClick={driver.pause} />
        <Button icon={RotateCcw} label="Restart" onClick={driver.restart} />
        <Button icon={Pause} label="Pause" onClick={driver.pause} />
      </div>
      <div class="hud-middle">
        <InputNotice driver={driver} />
        <KeyLesson driver={driver} mode={mode} />
        <LiveText class="hint glass" of={driver.dashboard} text={hintFor} />
        <ParkingMeter driver={driver} />
      </div>
      <div class="reminders glass">
        <KeyReminders />
      </div>
      <DrivingGauges driver={driver} />
    </div>
  );
}
