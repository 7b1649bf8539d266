import { Gamepad2 } from 'lucide';
import type { JSX } from 'preact';

import { PhonesButton } from '#web/shared/pads/phones.tsx';
import { Fault } from '#web/shell/components/fault.tsx';
import { Icon } from '#web/shell/components/icon.tsx';
import { arePadsBlocked } from '#web/shell/input/gamepads.ts';
import { useLazyCode } from '#web/shell/lazy-code.ts';
import { useValue } from '#web/shell/observable.ts';

import type { Driver } from '../driver.ts';
import { laterScreens } from '../screens/later.ts';
import { UnknownPads } from '../screens/parts.tsx';

/** Multiplayer with no players. It is no dialog, so that the next pad joins with nothing to dismiss. */
export function NobodyThere({ driver }: { driver: Driver }): JSX.Element {
  const isBlocked = useValue(arePadsBlocked);
  const later = useLazyCode(laterScreens, true);
  return (
    <div class="panel nobody-there" role="status">
      <h2>
        <Icon shape={Gamepad2} /> {isBlocked ? 'No access to controllers' : 'Connect a controller'}
      </h2>
      <p>
        {isBlocked
          ? 'This browser does not let the page read controllers.'
          : 'Press any of its buttons, and it joins at once. Up to four can play.'}
      </p>
      <UnknownPads driver={driver} />
      {typeof later === 'string' && <Fault reason={later} />}
      {typeof later === 'object' && (
        <div class="actions">
          <later.KeyboardSeat driver={driver} />
          <PhonesButton />
          <later.PadSeats driver={driver} />
          <later.SinglePlayerButton driver={driver} />
        </div>
      )}
    </div>
  );
}
