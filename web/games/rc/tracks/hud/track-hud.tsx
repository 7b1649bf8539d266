import { TimerReset } from 'lucide';
import type { JSX } from 'preact';

import { Icon } from '#web/shell/components/icon.tsx';
import { usePart } from '#web/shell/observable.ts';

import { Hud } from '../../hud/hud.tsx';
import type { PanelExtras } from '../../hud/player-panel.tsx';
import type { TrackDriver } from '../driver.ts';
import { MedalDisc, medalName, medalsOf, nextMedal } from '../medals.tsx';
import { Calls, LastLap, RaceClock, RaceMap } from './race-parts.tsx';

function Targets({ driver }: { driver: TrackDriver }): JSX.Element {
  usePart(driver.hud, ({ screen }) => screen);
  const { best } = driver.records;
  const next = nextMedal(medalsOf(driver));
  return (
    <>
      {next && (
        <span class="lesser">
          <MedalDisc row={{ ...next, isEarned: true }} /> {medalName(next)} {next.time}
        </span>
      )}
      {best && <span class="lesser">Best {driver.module.timeText(best.steps)}</span>}
    </>
  );
}

export function TrackHud({ driver }: { driver: TrackDriver }): JSX.Element {
  const isTrial = usePart(driver.hud, ({ mode }) => mode === 'trial');
  const extrasFor = (player: number): PanelExtras => ({
    readings: isTrial ? <Targets driver={driver} /> : <LastLap driver={driver} player={player} />,
    overlay: <Calls driver={driver} player={player} />,
  });
  return (
    <Hud driver={driver} extrasFor={extrasFor}>
      <RaceClock driver={driver} />
      <RaceMap driver={driver} />
      {isTrial && (
        <button type="button" class="menu-button restart" aria-label="Restart" onClick={driver.restart}>
          <Icon shape={TimerReset} />
        </button>
      )}
    </Hud>
  );
}
