// Who plays: a button for each controller, which frees its seat or gives it one.
import { Car, Gamepad2, Keyboard, UserMinus } from 'lucide';
import type { JSX } from 'preact';

import { Button } from '#web/shell/components/button.tsx';
import { usesTouch } from '#web/shell/device.ts';
import { usePart, useValue } from '#web/shell/observable.ts';

import type { Driver } from '../driver.ts';
import { labelOf, useEntry } from './parts.tsx';

const padName = (index: number): string => `pad ${String(index + 1)}`;

const useIsFull = (driver: Driver): boolean =>
  usePart(driver.hud, ({ panels }) => panels.length === driver.module.maxSeats);

export function KeyboardSeat({ driver }: { driver: Driver }): JSX.Element {
  const player = usePart(driver.hud, ({ panels }) => panels.find(({ pad }) => pad === driver.module.keyboard)?.player);
  const isFull = useIsFull(driver);
  const device = useValue(usesTouch) ? 'touch' : 'keyboard';
  const toggle = (): void => {
    if (player === undefined) driver.admit(driver.module.keyboard);
    else driver.drop(player);
  };
  return (
    <Button icon={Keyboard} isIdle={isFull && player === undefined} onClick={toggle}>
      {player === undefined ? 'Add' : 'Remove'} {device} player
    </Button>
  );
}

/** A pad keeps its one button, and so the focus, as it is removed and added. */
export function PadSeats({ driver }: { driver: Driver }): JSX.Element {
  const isMultiplayer = useEntry(driver)?.isMultiplayer;
  const isFull = useIsFull(driver);
  usePart(driver.hud, ({ panels, droppedPads }) =>
    JSON.stringify([panels.map(({ player, pad }) => [player, pad]), droppedPads]),
  );
  const { panels, droppedPads } = driver.hud.value;
  const seated = panels
    .filter(({ pad }) => isMultiplayer && pad !== driver.module.keyboard)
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
