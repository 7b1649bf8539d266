import { Gamepad2 } from 'lucide';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

import { PhonesButton } from '#web/shared/pads/phones.tsx';
import { Fault } from '#web/shell/components/fault.tsx';
import { Icon } from '#web/shell/components/icon.tsx';
import { usesTouch } from '#web/shell/device.ts';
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
  const panel = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // Deferred until the closing dialog has restored its own focus.
    queueMicrotask(() => panel.current?.querySelector<HTMLElement>('.button')?.focus({ preventScroll: true }));
  }, [later]);
  const [title, advice] = useValue(usesTouch)
    ? ['Who is playing?', 'Join by touch, or press any button on a controller.']
    : ['Connect a controller', 'Press any of its buttons, and it joins at once.'];
  return (
    <div ref={panel} class="panel nobody-there" role="status" data-menu data-ignores-pads>
      <h2>
        <Icon shape={Gamepad2} /> {isBlocked ? 'No access to controllers' : title}
      </h2>
      <p>{isBlocked ? 'This browser does not let the page read controllers.' : `${advice} Up to four can play.`}</p>
      {/* Escape still pauses. */}
      <button type="button" hidden data-back onClick={driver.pause} />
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
