// Who plays: a button for each controller, which frees its seat or gives it one.
import { Car, Gamepad2, Keyboard, UserMinus, Users } from 'lucide';
import type { JSX } from 'preact';

import { firstPhonePad } from '#web/shared/pads/seats.ts';
import { Button } from '#web/shell/components/button.tsx';
import { usesTouch } from '#web/shell/device.ts';
import { usePart, useValue } from '#web/shell/observable.ts';

import { rightSide, rightSidePad, shareKeyboard } from '../controls.ts';
import type { Driver } from '../driver.ts';
import { labelOf, useEntry } from './parts.tsx';

const padName = (index: number): string =>
  index < firstPhonePad ? `pad ${String(index + 1)}` : `phone ${String(index - firstPhonePad + 1)}`;

const useIsFull = (driver: Driver): boolean =>
  usePart(driver.hud, ({ panels }) => panels.length === driver.module.maxSeats);

export function SecondKeyboardSeat({ driver }: { driver: Driver }): JSX.Element {
  const isShared = useValue(rightSide) !== undefined;
  const others = usePart(driver.hud, ({ panels }) => panels.filter(({ pad }) => pad !== driver.module.keyboard).length);
  const toggle = (): void => {
    if (!isShared) driver.admit(driver.module.keyboard);
    shareKeyboard(!isShared);
  };
  return (
    <Button icon={Users} isIdle={!isShared && others + 2 > driver.module.maxSeats} onClick={toggle}>
      {isShared ? 'One' : 'Two'} on the keyboard
    </Button>
  );
}

export function KeyboardSeat({ driver }: { driver: Driver }): JSX.Element {
  const player = usePart(driver.hud, ({ panels }) => panels.find(({ pad }) => pad === driver.module.keyboard)?.player);
  const isFull = useIsFull(driver);
  const isShared = useValue(rightSide) !== undefined;
  const device = useValue(usesTouch) ? 'touch' : 'keyboard';
  const toggle = (): void => {
    if (player === undefined) driver.admit(driver.module.keyboard);
    else driver.drop(player);
  };
  return (
    <>
      {!isShared && (
        <Button icon={Keyboard} isIdle={isFull && player === undefined} onClick={toggle}>
          {player === undefined ? 'Add' : 'Remove'} {device} player
        </Button>
      )}
      {(device === 'keyboard' || isShared) && <SecondKeyboardSeat driver={driver} />}
    </>
  );
}

/** A pad keeps its one button, and so the focus, as it is removed and added. */
export function PadSeats({ driver }: { driver: Driver }): JSX.Element {
  const isShared = usePart(driver.hud, (hud) => hud.isShared);
  const isFull = useIsFull(driver);
  usePart(driver.hud, ({ panels, droppedPads }) =>
    JSON.stringify([panels.map(({ player, pad }) => [player, pad]), droppedPads]),
  );
  const { panels, droppedPads } = driver.hud.value;
  const seated = panels
    .filter(({ pad }) => isShared && pad !== driver.module.keyboard && pad !== rightSidePad)
    .map(({ player, pad }) => ({
      // A seat that is held has no pad, and comes first.
      order: pad ?? player - driver.module.maxSeats,
      text: `Remove ${labelOf(player)}${pad === undefined ? '' : ` (${padName(pad)})`}`,
      icon: UserMinus,
      isIdle: false,
      onClick: () => {
        driver.drop(player);
      },
    }));
  const dropped = droppedPads.map((pad) => ({
    order: pad,
    text: `Add ${padName(pad)}`,
    icon: Gamepad2,
    isIdle: isFull,
    onClick: () => {
      driver.admit(pad);
    },
  }));
  return (
    <>
      {[...seated, ...dropped]
        .sort((a, b) => a.order - b.order)
        .map(({ order, text, ...button }) => (
          <Button key={order} {...button}>
            {text}
          </Button>
        ))}
    </>
  );
}

export function SinglePlayerButton({ driver }: { driver: Driver }): JSX.Element {
  const driveAlone = (): void => {
    driver.start('free');
  };
  return (
    <Button icon={Car} onClick={driveAlone}>
      Single-player
    </Button>
  );
}

/** Why the game has paused, or who is missing. */
export function HeldSeats({ driver }: { driver: Driver }): JSX.Element | null {
  const isMultiplayer = useEntry(driver)?.isMultiplayer;
  const missing = usePart(driver.hud, ({ panels }) =>
    panels.flatMap(({ player, notice }) => (notice ? labelOf(player) : [])).join(', '),
  );
  if (!missing) return null;
  return (
    <p class="notice" role="alert">
      Controller disconnected{isMultiplayer && `: ${missing}`}. Nothing is lost while the game is paused.
    </p>
  );
}
