import { RotateCcw } from 'lucide';
import type { ComponentChildren, JSX } from 'preact';

import type { Finisher } from '#wasm/rc_shop.js';
import { Button } from '#web/shell/components/button.tsx';

import type { TrackDriver } from '../driver.ts';
import { Confetti, MenuButton, ResultDialog, Standings } from './parts.tsx';

function headingOf(finishers: Finisher[], isShared: boolean): string {
  const own = finishers.find(({ isPlayer }) => isPlayer);
  if (isShared || !own) return `${finishers[0]?.name ?? 'Nobody'} wins!`;
  return own === finishers[0] ? 'You win!' : `You came ${own.place}`;
}

export function RaceResult({ driver, actions }: { driver: TrackDriver; actions?: ComponentChildren }): JSX.Element {
  const finishers = driver.race.finishers();
  const again = (
    <>
      <Button isPrimary icon={RotateCcw} onClick={driver.restart}>
        Race again
      </Button>
      <MenuButton driver={driver} />
    </>
  );
  return (
    <ResultDialog
      driver={driver}
      eyebrow={driver.facts.name}
      heading={headingOf(finishers, driver.hud.value.mode === 'versus')}
      actions={actions ?? again}
    >
      {finishers[0]?.isPlayer && <Confetti />}
      <Standings
        label="Race"
        rows={finishers}
        columns={{ Car: ({ car }) => car, 'Best lap': ({ bestLap }) => bestLap, Time: ({ time }) => time }}
      />
    </ResultDialog>
  );
}
