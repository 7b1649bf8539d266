// Loads a map, then shows the HUD and whichever overlay the attempt's phase calls for.
import { RotateCcw } from 'lucide';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';

import type { Course } from '#wasm/park.js';
import { loadRodModel, ownRodId } from '#web/shared/garage/own-rod.ts';
import { Button } from '#web/shell/components/button.tsx';
import { Dialog } from '#web/shell/components/dialog.tsx';
import { Fault } from '#web/shell/components/fault.tsx';
import { GraphicsNotice } from '#web/shell/components/graphics-notice.tsx';
import { isMobile, usesTouch } from '#web/shell/device.ts';
import { orThrow, reasonOf } from '#web/shell/loading.ts';
import { useValue } from '#web/shell/observable.ts';
import { go } from '#web/shell/router.ts';

import { type Engine, loadCourse, loadEngine } from '../engine.ts';
import { type Level, paths } from '../level.ts';
import { Loading } from '../loading.tsx';
import { progress } from '../records.ts';
import { Briefing } from './briefing.tsx';
import { DesktopHud } from './desktop-hud.tsx';
import { Driver } from './driver.ts';
import { Publishing, Ranking, Sharing, Solving, Watching } from './dialogs.tsx';
import { MobileHud } from './mobile-hud.tsx';
import { LeaveButton, type Mode } from './mode.tsx';
import { PauseMenu } from './pause-menu.tsx';
import { Result } from './result.tsx';

interface PlayProps {
  source: Level | Blob;
  mode: Mode;
}

/** Undefined if the level is locked. The course stays the caller's. */
function createDriver(engine: Engine, course: Course, mode: Mode, rod?: Uint8Array | string): Driver | undefined {
  if (mode.kind === 'campaign' && !progress.value.levels[mode.index]?.isOpen) return undefined;
  if (mode.kind !== 'free') return new Driver(engine, course, mode);
  const fits = course.vehicles().some(({ id }) => id === mode.vehicle) && typeof rod !== 'string';
  const refitted = fits && mode.vehicle !== undefined ? orThrow(course.withVehicle(mode.vehicle)) : undefined;
  const driver = new Driver(engine, refitted ?? course, mode);
  refitted?.delete();
  if (typeof rod === 'string') driver.rodFault = rod;
  else if (rod && fits) driver.useRod(rod);
  if (mode.ghost) driver.game.offerGhost(mode.ghost);
  return driver;
}

/** The driver once it is ready, or why it could not be made. A new `tries` loads again. */
function useDriver({ source, mode }: PlayProps, tries: number): Driver | string | undefined {
  const [state, setState] = useState<Driver | string>();
  const vehicle = mode.kind === 'free' ? mode.vehicle : undefined;
  useLayoutEffect(() => {
    const wanted = new AbortController();
    const load = async (): Promise<void> => {
      const rod = vehicle === ownRodId ? await loadRodModel().catch(reasonOf) : undefined;
      const [engine, course] = await Promise.all([loadEngine(), loadCourse(source)]);
      try {
        if (wanted.signal.aborted) return;
        const driver = createDriver(engine, course, mode, rod);
        if (!driver) go({ path: paths.campaign }, 'replace');
        if (mode.kind === 'campaign' && mode.isLaunch) driver?.play();
        setState(driver);
      } finally {
        course.delete();
      }
    };
    setState((shown) => (shown instanceof Driver ? shown : undefined));
    load().catch((error: unknown) => {
      setState(reasonOf(error));
    });
    return () => {
      wanted.abort();
    };
  }, [source, vehicle, tries]);
  // The old driver keeps running until the next is ready.
  useLayoutEffect(() => (state instanceof Driver ? state.run() : undefined), [state]);
  return state;
}

function Overlay({ driver, mode }: { driver: Driver; mode: Mode }): JSX.Element | null {
  const phase = useValue(driver.phase);
  const graphics = useValue(driver.graphics.state);
  const dialog = useValue(driver.dialog);
  if (graphics !== 'working') return <GraphicsNotice isGone={graphics === 'gone'} />;
  if (dialog === 'solve') return <Solving driver={driver} />;
  if (dialog === 'share') return <Sharing driver={driver} />;
  if (dialog === 'rank') return <Ranking driver={driver} mode={mode} />;
  if (dialog === 'publish') return <Publishing driver={driver} />;
  if (phase === 'watching') return <Watching driver={driver} />;
  if (phase === 'briefing') return <Briefing driver={driver} mode={mode} />;
  if (phase === 'paused') return <PauseMenu driver={driver} mode={mode} />;
  return phase === 'playing' ? null : <Result driver={driver} mode={mode} />;
}

export function Play({ source, mode }: PlayProps): JSX.Element {
  const [tries, setTries] = useState(0);
  const driver = useDriver({ source, mode }, tries);
  const isTouch = useValue(usesTouch);
  const Hud = useValue(isMobile) || isTouch ? MobileHud : DesktopHud;
  if (driver === undefined) return <Loading what="level" />;
  if (typeof driver === 'string') {
    return (
      <Dialog label="The level did not start">
        <h2>The level did not start</h2>
        <Fault reason={driver} />
        <div class="actions">
          <Button
            isPrimary
            icon={RotateCcw}
            onClick={() => {
              setTries(tries + 1);
            }}
          >
            Try again
          </Button>
          <LeaveButton isBack mode={mode} />
        </div>
      </Dialog>
    );
  }
  return (
    <div class="play" data-shows-stage>
      <Hud driver={driver} mode={mode} />
      <Overlay driver={driver} mode={mode} />
    </div>
  );
}
