import { RotateCcw } from 'lucide';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';

import { LeaderboardButton } from '#web/shared/online/leaderboard-button.tsx';
import { Button } from '#web/shell/components/button.tsx';

import { PublishButton } from '../../library/publish-button.tsx';
import type { TrackDriver } from '../driver.ts';
import { bestMedal, MedalDisc, medalName, medalsOf, MedalTable, nextMedal } from '../medals.tsx';
import { playFanfare } from './fanfare.ts';
import { Confetti, MenuButton, ResultDialog } from './parts.tsx';

export function TrialResult({ driver }: { driver: TrackDriver }): JSX.Element {
  const { career, facts, records, source } = driver;
  const { steps = 0, before } = records.latest ?? {};
  const earned = bestMedal(medalsOf(driver, steps));
  const isNewBest = records.best?.steps === steps && before?.steps !== steps;
  const isNewMedal = isNewBest && earned?.medal !== bestMedal(medalsOf(driver, before?.steps ?? 0))?.medal;
  const medals = medalsOf(driver);
  const next = nextMedal(medals);
  useLayoutEffect(() => {
    if (isNewMedal) playFanfare();
  }, []);
  const verdict = isNewBest ? 'New best!' : 'Lap done';
  return (
    <ResultDialog
      driver={driver}
      eyebrow={facts.name}
      heading={isNewMedal && earned ? `${medalName(earned)} medal!` : verdict}
      actions={
        <>
          <Button isPrimary icon={RotateCcw} onClick={driver.restart}>
            Retry
          </Button>
          {source.board !== undefined && <LeaderboardButton onClick={driver.openBoard} />}
          <PublishButton driver={driver} />
          <MenuButton driver={driver} />
        </>
      }
    >
      {isNewMedal && <Confetti />}
      <p class="lap-time">
        {earned && <MedalDisc row={earned} />}
        <strong>{driver.module.timeText(steps)}</strong>
        {before && (
          <span class="split" data-ahead={steps <= before.steps}>
            {career.module.gapText(steps - before.steps)}
            <span class="unseen"> against your best</span>
          </span>
        )}
      </p>
      <MedalTable rows={medals} />
      {next && (
        <p>
          Next: the {medalName(next)} medal, at {next.time}.
        </p>
      )}
    </ResultDialog>
  );
}
