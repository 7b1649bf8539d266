import { ArrowLeft, Gamepad2, RotateCcw } from 'lucide';
import type { JSX } from 'preact';

import { PhonesButton } from '#web/shared/pads/phones.tsx';
import { Button } from '#web/shell/components/button.tsx';
import { FullscreenButton } from '#web/shell/components/fullscreen-button.tsx';
import { PauseScreen } from '#web/shell/components/pause-screen.tsx';
import { SilentModeNote } from '#web/shell/components/silent-mode-note.tsx';
import { pads } from '#web/shell/input/gamepads.ts';
import { usePart, useValue } from '#web/shell/observable.ts';

import type { Driver } from '../driver.ts';
import { KeyboardLegend } from './keyboard-legend.tsx';
import { modeIcons } from './menu.tsx';
import { MuteButton, UnknownPads, useEntry, useSeats } from './parts.tsx';
import { HeldSeats, KeyboardSeat, PadSeats, SinglePlayerButton } from './seats.tsx';

function OtherGames({ driver }: { driver: Driver }): JSX.Element {
  const current = useEntry(driver);
  const isAlone = usePart(driver.hud, ({ panels }) => panels.length <= 1);
  const others = driver.records.menu.value.filter((entry) => entry.isMultiplayer && entry.id !== current?.id);
  return (
    <>
      {others.map(({ id, name, isContest }) => (
        <Button
          key={id}
          icon={modeIcons[id]}
          onClick={() => {
            driver.start(id);
          }}
        >
          {isContest ? name : 'Roam freely'}
        </Button>
      ))}
      {isAlone && <SinglePlayerButton driver={driver} />}
    </>
  );
}

export function PauseMenu({ driver }: { driver: Driver }): JSX.Element {
  const isMultiplayer = useEntry(driver)?.isMultiplayer;
  const taught = useValue(pads).find(({ layout }) => layout === 'taught');
  const seats = useSeats(driver);
  const actions = (
    <>
      <MuteButton />
      <Button icon={RotateCcw} onClick={driver.restart}>
        Restart
      </Button>
      {isMultiplayer && <OtherGames driver={driver} />}
      {isMultiplayer && <KeyboardSeat driver={driver} />}
      <PhonesButton />
      <PadSeats driver={driver} />
      {taught && (
        <Button
          icon={Gamepad2}
          onClick={() => {
            driver.teach(taught);
          }}
        >
          Teach pad again
        </Button>
      )}
      <FullscreenButton />
      <Button icon={ArrowLeft} onClick={driver.returnToMenu}>
        Return to menu
      </Button>
    </>
  );
  return (
    <PauseScreen
      onResume={driver.play}
      actions={actions}
      footer={[<SilentModeNote />, <UnknownPads driver={driver} />]}
    >
      <HeldSeats driver={driver} />
      <KeyboardLegend seats={seats} keyboard={driver.module.keyboard} />
    </PauseScreen>
  );
}
