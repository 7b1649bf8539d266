import { Medal, Pencil, Play, RotateCcw } from 'lucide';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

import { Button } from '#web/shell/components/button.tsx';
import { Dialog } from '#web/shell/components/dialog.tsx';
import { GraphicsNotice } from '#web/shell/components/graphics-notice.tsx';
import { LiveText } from '#web/shell/components/live.tsx';
import { usePart, useValue } from '#web/shell/observable.ts';

import { Hud } from '../hud/hud.tsx';
import type { Session } from './session.ts';
import type { TestDriver } from './test-driver.ts';

interface Props {
  session: Session;
  driver: TestDriver;
}

function Overlay({ session, driver }: Props): JSX.Element | null {
  const screen = usePart(driver.hud, (hud) => hud.screen);
  const graphics = useValue(driver.graphics.state);
  if (graphics !== 'working') return <GraphicsNotice isGone={graphics === 'gone'} />;
  if (screen !== 'paused' && screen !== 'result') return null;
  const steps = screen === 'result' ? session.module.lapStepsOf(driver.game) : undefined;
  const setMedals = (lapSteps: number): void => {
    driver.leave();
    session.act((draft) => {
      draft.setMedals(lapSteps);
    });
  };
  return (
    <Dialog key={screen} label="Test drive" graceMs={steps === undefined ? 0 : 600}>
      <h2>{steps === undefined ? 'Paused' : `Your lap: ${session.module.timeText(steps)}`}</h2>
      <div class="actions">
        {screen === 'paused' && (
          <Button isPrimary icon={Play} onClick={driver.play}>
            Resume
          </Button>
        )}
        {steps !== undefined && (
          <Button
            isPrimary
            icon={Medal}
            onClick={() => {
              setMedals(steps);
            }}
          >
            Set medals from it
          </Button>
        )}
        <Button icon={RotateCcw} onClick={driver.begin}>
          Start again
        </Button>
        <Button isBack icon={Pencil} onClick={driver.leave}>
          Back to editing
        </Button>
      </div>
    </Dialog>
  );
}

/** It borrows the editor's canvas. */
export function TestDrive({ session, driver }: Props): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const { graphics } = session;
    frame.current?.append(graphics.canvas);
    graphics.fitCanvas();
    const stop = driver.run();
    driver.begin();
    return stop;
  }, [session, driver]);
  return (
    <>
      <div ref={frame} class="test-drive" />
      <Hud driver={driver}>
        {driver.mode === 'trial' && (
          <div class="clock" role="timer">
            <LiveText of={driver.hud} text={() => session.module.timeText(session.module.lapStepsOf(driver.game))} />
          </div>
        )}
      </Hud>
      <div class="leave-drive">
        <Button icon={Pencil} onClick={driver.leave}>
          Back to editing <kbd>Esc</kbd>
        </Button>
      </div>
      <Overlay session={session} driver={driver} />
    </>
  );
}
