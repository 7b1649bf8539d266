import { ArrowLeft, RotateCcw, Users } from 'lucide';
import type { JSX } from 'preact';

import { LeaderboardButton } from '#web/shared/online/leaderboard-button.tsx';
import { Button } from '#web/shell/components/button.tsx';
import { ResultScreen } from '#web/shell/components/result-screen.tsx';

import type { Driver } from '../driver.ts';
import { useFirstSeconds } from './first-seconds.ts';
import { UnsavedNotice, useEntry } from './parts.tsx';

/** The player is still driving as it opens, with the controls that also work menus. */
const graceSeconds = 0.7;

export function Result({ driver }: { driver: Driver }): JSX.Element | null {
  const isNew = useFirstSeconds(graceSeconds);
  const isContest = useEntry(driver)?.isContest;
  const result = driver.game.result();
  if (!result) return null;
  const { heading, figures, isWon, isNewBest, unlocked } = result;
  const roam = (): void => {
    driver.start('together');
  };
  return (
    <ResultScreen
      label={heading}
      class={isContest ? 'result contest' : 'result'}
      graceMs={1000 * graceSeconds}
      ignoresPads={isNew || undefined}
      header={
        <h2>
          {heading} {isNewBest && <small>New best</small>}
        </h2>
      }
      figures={Object.fromEntries(figures.map(({ name, value }) => [name, value]))}
      actions={
        <>
          <Button isPrimary icon={RotateCcw} onClick={driver.restart}>
            {isContest ? 'Play again' : 'Retry'}
          </Button>
          {isContest && (
            <Button icon={Users} onClick={roam}>
              Roam freely
            </Button>
          )}
          {isWon && <LeaderboardButton onClick={driver.openBoard} />}
          <Button isBack icon={ArrowLeft} onClick={driver.returnToMenu}>
            Return to menu
          </Button>
        </>
      }
    >
      {unlocked && <p class="notice">{unlocked} unlocked</p>}
      <UnsavedNotice driver={driver} />
    </ResultScreen>
  );
}
