import { Gamepad2 } from 'lucide';
import type { JSX } from 'preact';

import { Icon } from '#web/shell/components/icon.tsx';
import { arePadsBlocked } from '#web/shell/input/gamepads.ts';
import { useValue } from '#web/shell/observable.ts';

import type { Driver } from '../driver.ts';
import { UnknownPads } from '../screens/parts.tsx';
import { KeyboardSeat, PadSeats, SinglePlayerButton } from '../screens/seats.tsx';

/** Multiplayer with no players. It is no dialog, so that the next pad joins with nothing to dismiss. */
export function NobodyThere({ driver }: { driver: Driver }): JSX.Element {
  const isBlocked = useValue(arePadsBlocked);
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
      <div class="actions">
        <KeyboardSeat driver={driver} />
        <PadSeats driver={driver} />
        <SinglePlayerButton driver={driver} />
      </div>
    </div>
  );
}
