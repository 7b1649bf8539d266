// Whichever of the menu, the HUD and the dialogs the game calls for.
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';

import { Phones } from '#web/shared/pads/phones.tsx';
import { DownloadFailure } from '#web/shell/components/download-failure.tsx';
import { GraphicsNotice } from '#web/shell/components/graphics-notice.tsx';
import { useLazyCode } from '#web/shell/lazy-code.ts';
import { usePart, useValue } from '#web/shell/observable.ts';

import { rightSide, shareKeyboard } from '../controls.ts';
import type { Driver } from '../driver.ts';
import { Hud } from '../hud/hud.tsx';
import { Briefing } from './briefing.tsx';
import { laterScreens } from './later.ts';
import { Menu } from './menu.tsx';
import { useEntry, useSeats } from './parts.tsx';

interface ScreensProps {
  driver: Driver;
  /** Its name, if it is not the shop. */
  place?: string;
  /** The menu's links to other pages. */
  children: ComponentChildren;
}

function Overlay({ driver }: { driver: Driver }): JSX.Element | null {
  const screen = usePart(driver.hud, (hud) => hud.screen);
  const graphics = useValue(driver.graphics.state);
  const padToTeach = useValue(driver.padToTeach);
  const showsBoard = useValue(driver.showsBoard);
  const isShared = useValue(rightSide) !== undefined;
  const seats = useSeats(driver);
  const hasDialog = padToTeach !== undefined || showsBoard || screen === 'paused' || screen === 'result';
  const later = useLazyCode(laterScreens, hasDialog || isShared);
  if (graphics !== 'working') return <GraphicsNotice isGone={graphics === 'gone'} />;
  if (screen === 'briefing' && !hasDialog) return <Briefing driver={driver} />;
  if (typeof later === 'string' && hasDialog) {
    const goOn = (): void => {
      driver.padToTeach.value = undefined;
      driver.showsBoard.value = false;
      if (screen === 'paused') driver.play();
      if (screen === 'result') driver.returnToMenu();
    };
    return <DownloadFailure reason={later} onBack={goOn} />;
  }
  if (typeof later !== 'object') return null;
  if (padToTeach) return <later.PadTeacher pad={padToTeach} onDone={() => (driver.padToTeach.value = undefined)} />;
  if (showsBoard) return <later.Board driver={driver} />;
  if (screen === 'paused') return <later.PauseMenu driver={driver} />;
  if (screen === 'result') return <later.Result driver={driver} />;
  return screen === 'playing' && isShared ? (
    <later.KeyboardHint seats={seats} keyboard={driver.module.keyboard} />
  ) : null;
}

export function Screens({ driver, place, children }: ScreensProps): JSX.Element {
  useLayoutEffect(() => driver.run(), [driver]);
  useLayoutEffect(() => {
    laterScreens.prefetch();
  }, []);
  const isAtMenu = usePart(driver.hud, ({ screen }) => screen === 'menu');
  const isAlone = !useEntry(driver)?.isMultiplayer && !isAtMenu;
  useLayoutEffect(() => {
    if (isAlone) shareKeyboard(false);
  }, [isAlone]);
  return (
    <>
      {isAtMenu ? (
        <Menu driver={driver} place={place}>
          {children}
        </Menu>
      ) : (
        <Hud driver={driver} />
      )}
      <Overlay driver={driver} />
      <Phones seats={useSeats(driver)} onAllAway={driver.pause} />
    </>
  );
}
