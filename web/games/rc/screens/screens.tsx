// Whichever of the menu, the HUD and the dialogs the game calls for.
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';

import { GraphicsNotice } from '#web/shell/components/graphics-notice.tsx';
import { usePart, useValue } from '#web/shell/observable.ts';

import type { Driver } from '../driver.ts';
import { Hud } from '../hud/hud.tsx';
import { Board } from './board.tsx';
import { Briefing } from './briefing.tsx';
import { Menu } from './menu.tsx';
import { PadTeacher } from './pad-teacher.tsx';
import { PauseMenu } from './pause-menu.tsx';
import { Result } from './result.tsx';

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
  if (graphics !== 'working') return <GraphicsNotice isGone={graphics === 'gone'} />;
  if (padToTeach) return <PadTeacher pad={padToTeach} onDone={() => (driver.padToTeach.value = undefined)} />;
  if (showsBoard) return <Board driver={driver} />;
  if (screen === 'briefing') return <Briefing driver={driver} />;
  if (screen === 'paused') return <PauseMenu driver={driver} />;
  return screen === 'result' ? <Result driver={driver} /> : null;
}

export function Screens({ driver, place, children }: ScreensProps): JSX.Element {
  useLayoutEffect(() => driver.run(), [driver]);
  const isAtMenu = usePart(driver.hud, ({ screen }) => screen === 'menu');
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
    </>
  );
}
