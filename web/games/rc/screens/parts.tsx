// Small pieces that several of RC's screens have.
import { Gamepad2, Volume2, VolumeX } from 'lucide';
import type { JSX } from 'preact';

import type { Entry, Hud } from '#wasm/rc.js';
import type { PadSeat } from '#web/shared/pads/seats.ts';
import { Button } from '#web/shell/components/button.tsx';
import { pads } from '#web/shell/input/gamepads.ts';
import { usePart, useValue } from '#web/shell/observable.ts';
import { soundSetting } from '#web/shell/sound.ts';

import { type Driver, toggleSound } from '../driver.ts';

const seatsIn = ({ panels }: Hud): PadSeat[] =>
  panels.map(({ pad, label, colour, isWatching }) => ({
    pad,
    label: isWatching ? `Watching ${label}` : label,
    colour,
  }));

export const labelOf = (player: number): string => `P${String(player + 1)}`;

/** The label and colour of each controller that has a seat. It renders again when they change. */
export function useSeats(driver: Driver): PadSeat[] {
  usePart(driver.hud, (hud) => JSON.stringify(seatsIn(hud)));
  return seatsIn(driver.hud.value);
}

/** The mode that is being played. */
export function useEntry(driver: Driver): Entry | undefined {
  const mode = usePart(driver.hud, (hud) => hud.mode);
  return driver.records.menu.value.find(({ id }) => id === mode);
}

export function MuteButton({ isRound = false }: { isRound?: boolean }): JSX.Element {
  const isMuted = useValue(soundSetting) === 'off';
  const shared = { icon: isMuted ? VolumeX : Volume2, isPressed: isMuted, onClick: toggleSound };
  return isRound ? <Button label="Mute" {...shared} /> : <Button {...shared}>Mute</Button>;
}

export function UnknownPads({ driver }: { driver: Driver }): JSX.Element | null {
  const pad = useValue(pads).find(({ layout }) => layout === 'unknown');
  if (!pad) return null;
  const teach = (): void => {
    driver.teach(pad);
  };
  return (
    <div class="notice unknown-pad" role="status">
      <p>
        <q>{pad.name}</q> has no standard layout, so it cannot drive yet.
      </p>
      <Button icon={Gamepad2} onClick={teach}>
        Teach its controls
      </Button>
    </div>
  );
}

export function UnsavedNotice({ driver }: { driver: Driver }): JSX.Element | null {
  if (!useValue(driver.records.isUnsaved)) return null;
  return <p class="notice">This browser could not store your result. It lasts until the page closes.</p>;
}
