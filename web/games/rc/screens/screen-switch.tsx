// Whichever of the menu, the HUD and the dialogs the game calls for.
import type { ComponentType, JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';

import { Phones } from '#web/shared/pads/phones.tsx';
import { DownloadFailure } from '#web/shell/components/download-failure.tsx';
import { GraphicsNotice } from '#web/shell/components/graphics-notice.tsx';
import { type LazyCode, useLazyCode } from '#web/shell/lazy-code.ts';
import { usePart, useValue } from '#web/shell/observable.ts';

import { rightSide, shareKeyboard } from '../controls.ts';
import type { Driver } from '../driver.ts';
import type * as Later from './later-screens.ts';
import { useEntry, useSeats } from './parts.tsx';

type Screen<Own extends Driver> = ComponentType<{ driver: Own }>;

type LaterScreens<Own extends Driver> = Pick<typeof Later, 'PadTeacher' | 'KeyboardHint'> &
  Record<'Board' | 'PauseMenu' | 'Result', Screen<Own>>;

/** A kind of venue's own screens. */
interface ScreenSet<Own extends Driver, Code extends LaterScreens<Own>> {
  Hud: Screen<Own>;
  Briefing: Screen<Own>;
  later: LazyCode<Code>;
}

interface OverlayProps<Own extends Driver, Code extends LaterScreens<Own>> {
  driver: Own;
  screens: ScreenSet<Own, Code>;
}

function Overlay<Own extends Driver, Code extends LaterScreens<Own>>({
  driver,
  screens,
}: OverlayProps<Own, Code>): JSX.Element | null {
  const screen = usePart(driver.hud, (hud) => hud.screen);
  const graphics = useValue(driver.graphics.state);
  const padToTeach = useValue(driver.padToTeach);
  const showsBoard = useValue(driver.showsBoard);
  const isShared = useValue(rightSide) !== undefined;
  const seats = useSeats(driver);
  const hasDialog = padToTeach !== undefined || showsBoard || screen === 'paused' || screen === 'result';
  const later: LaterScreens<Own> | string | undefined = useLazyCode(screens.later, hasDialog || isShared);
  if (graphics !== 'working') return <GraphicsNotice isGone={graphics === 'gone'} />;
  if (screen === 'briefing' && !hasDialog) return <screens.Briefing driver={driver} />;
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

/** It runs the driver, and deletes its game when it goes. */
export function ScreenSwitch<Own extends Driver, Code extends LaterScreens<Own>>({
  driver,
  screens,
  menu,
}: OverlayProps<Own, Code> & { menu: JSX.Element }): JSX.Element {
  useLayoutEffect(() => driver.run(), [driver]);
  useLayoutEffect(() => {
    screens.later.prefetch();
  }, []);
  const isAtMenu = usePart(driver.hud, ({ screen }) => screen === 'menu');
  const isAlone = !useEntry(driver)?.isMultiplayer && !isAtMenu;
  useLayoutEffect(() => {
    if (isAlone) shareKeyboard(false);
  }, [isAlone]);
  return (
    <>
      {isAtMenu ? menu : <screens.Hud driver={driver} />}
      <Overlay driver={driver} screens={screens} />
      <Phones seats={useSeats(driver)} onAllAway={driver.pause} />
    </>
  );
}
