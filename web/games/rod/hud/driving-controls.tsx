// The pedals on a touch screen, and otherwise the speedometer.
import { ChevronLeft, ChevronRight, ChevronsDown, ChevronsUp } from 'lucide';
import type { JSX } from 'preact';

import { Icon } from '#web/shell/components/icon.tsx';
import { LiveText } from '#web/shell/components/live.tsx';
import { usesTouch } from '#web/shell/device.ts';
import { HoldButton } from '#web/shell/input/touch-controls.tsx';
import { useValue } from '#web/shell/observable.ts';

import { kilometresAnHour } from '../text.ts';
import type { YardLoop } from '../yard-loop.ts';

const touchControls = [
  ['left', 'Steer left', ChevronLeft],
  ['right', 'Steer right', ChevronRight],
  ['backward', 'Brake and reverse', ChevronsDown],
  ['forward', 'Accelerate', ChevronsUp],
] as const;

export function DrivingControls({ driver }: { driver: YardLoop }): JSX.Element {
  return useValue(usesTouch) ? (
    <div class="rod-pedals">
      {touchControls.map(([action, label, icon]) => (
        <HoldButton key={action} actions={driver.actions} action={action} label={label} class={action}>
          <Icon shape={icon} />
        </HoldButton>
      ))}
    </div>
  ) : (
    <p class="speedometer glass">
      <LiveText of={driver.dashboard} text={({ speed }) => kilometresAnHour(speed)} /> <small>km/h</small>
    </p>
  );
}
