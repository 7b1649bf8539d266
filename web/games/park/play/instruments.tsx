// The parts of the HUD that both layouts have.
import { Navigation2 } from 'lucide';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';

import type { Dashboard, Point } from '#wasm/park.js';
import { Button } from '#web/shell/components/button.tsx';
import { Icon } from '#web/shell/components/icon.tsx';
import { LiveText, useLive } from '#web/shell/components/live.tsx';
import { padPresence } from '#web/shell/input/gamepads.ts';
import { useValue } from '#web/shell/observable.ts';

import { formatTime } from '../level.ts';
import { steeringChoice, useSteeringMode } from '../settings.ts';
import type { Driver } from './driver.ts';

interface Props {
  driver: Driver;
}

const hints: Record<Dashboard['parking'], string> = {
  away: '',
  partlyInside: 'Move fully inside',
  crooked: 'Face the arrow',
  moving: 'Brake and hold still',
  inPlace: 'Hold still',
};

export function Clock({ driver }: Props): JSX.Element {
  const clock = useLive<HTMLDivElement, Dashboard>(driver.dashboard, (element, { timeShare, isUrgent }) => {
    element.style.setProperty('--share', timeShare.toFixed(3));
    element.classList.toggle('urgent', isUrgent);
  });
  return (
    <div ref={clock} class="clock" role="timer" aria-label="Time left">
      <span class="clock-ring" />
      <LiveText class="reading" of={driver.dashboard} text={({ secondsShown }) => formatTime(secondsShown)} />
    </div>
  );
}

export function Reading({ driver, name, field }: Props & { name: string; field: 'score' | 'impacts' }): JSX.Element {
  return (
    <div class="named-reading" role="group" aria-label={name}>
      <small>{name}</small>
      <LiveText class="reading" of={driver.dashboard} text={(dashboard) => dashboard[field]} />
    </div>
  );
}

export function ParkingMeter({ driver }: Props): JSX.Element {
  const meter = useLive<HTMLDivElement, Dashboard>(driver.dashboard, (element, { phase, parking, holdShare }) => {
    element.hidden = phase !== 'playing' || parking === 'away';
    if (element.hidden) return;
    element.style.setProperty('--share', holdShare.toFixed(3));
    element.classList.toggle('holding', parking === 'inPlace');
    element.ariaValueNow = String(Math.round(holdShare * 100));
    element.ariaValueText = hints[parking];
  });
  return (
    <div ref={meter} class="meter glass" role="progressbar" aria-label="Parking">
      <LiveText of={driver.dashboard} text={({ parking }) => hints[parking]} />
      <span class="meter-bar" />
    </div>
  );
}

function placeAt(element: HTMLElement, { x, y }: Point): void {
  element.style.setProperty('--x', x.toFixed(3));
  element.style.setProperty('--y', (-y).toFixed(3));
}

export function TargetPointer({ driver }: Props): JSX.Element {
  const pointer = useLive<HTMLDivElement, Point | undefined>(driver.wayToTarget, (element, edge) => {
    element.hidden = !edge;
    if (!edge) return;
    placeAt(element, edge);
    element.style.rotate = `${Math.atan2(edge.x * innerWidth, edge.y * innerHeight).toFixed(3)}rad`;
  });
  return (
    <div class="target-track">
      <div ref={pointer} class="target-pointer" role="img" aria-label="The bay is this way">
        <Icon shape={Navigation2} />
      </div>
    </div>
  );
}

/** Each impact's cost floats up from where it happened. */
export function ImpactLabels({ driver }: Props): JSX.Element {
  const layer = useLive<HTMLDivElement, Dashboard>(driver.dashboard, (element, { impacts }) => {
    // Labels from before a restart must not hang over the new attempt.
    if (impacts === 0 && element.hasChildNodes()) element.replaceChildren();
  });
  useLayoutEffect(
    () =>
      driver.impacts.subscribe(({ isHard, points, screen }) => {
        const label = document.createElement('span');
        label.className = isHard ? 'impact hard' : 'impact';
        label.textContent = `${isHard ? 'Hit' : 'Bump'} −${String(points)}`;
        label.style.animationDuration = `${String(driver.module.impactShownSeconds)}s`;
        placeAt(label, screen);
        layer.current?.append(label);
        setTimeout(() => {
          label.remove();
        }, driver.module.impactShownSeconds * 1000);
      }),
    [driver],
  );
  return <div ref={layer} class="impact-layer" aria-live="polite" />;
}

/** Says why a key or a pad that the player is trying does nothing. */
export function InputNotice({ driver }: Props): JSX.Element | null {
  const isPrecise = useSteeringMode() === 'precise';
  const pads = useValue(padPresence);
  const [hasTriedKeys, setTriedKeys] = useState(false);
  useLayoutEffect(() => {
    let timer: number | undefined;
    const unsubscribe = driver.actions.pressed.subscribe((action) => {
      if (!isPrecise || (action !== 'left' && action !== 'right')) return;
      setTriedKeys(true);
      clearTimeout(timer);
      timer = window.setTimeout(setTriedKeys, 8000, false);
    });
    return () => {
      unsubscribe();
      clearTimeout(timer);
      setTriedKeys(false);
    };
  }, [driver, isPrecise]);

  const isOffering = isPrecise && hasTriedKeys;
  const switchToButtons = (): void => {
    steeringChoice.choose('buttons');
  };
  useLayoutEffect(() => {
    if (!isOffering) return;
    const onKey = ({ key, target }: KeyboardEvent): void => {
      if (key === 'Enter' && target === document.body) switchToButtons();
    };
    addEventListener('keydown', onKey);
    return () => {
      removeEventListener('keydown', onKey);
    };
  }, [isOffering]);

  if (isOffering) {
    return (
      <div class="input-notice glass" role="status">
        Steering is set to Precise.
        <Button isPrimary onClick={switchToButtons}>
          Steer with keys <kbd>Enter</kbd>
        </Button>
      </div>
    );
  }
  return pads === 'unsupported' ? (
    <div class="input-notice glass" role="status">
      This gamepad has no standard layout in this browser, so it cannot drive.
    </div>
  ) : null;
}
