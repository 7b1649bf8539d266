import { ArrowLeft, Play } from 'lucide';
import type { JSX } from 'preact';

import { LeaderboardButton } from '#web/shared/online/leaderboard-button.tsx';
import { Button } from '#web/shell/components/button.tsx';
import { Dialog } from '#web/shell/components/dialog.tsx';

import type { Driver } from '../driver.ts';
import { ControlsTable } from './controls-table.tsx';
import { useEntry } from './parts.tsx';

export function Briefing({ driver }: { driver: Driver }): JSX.Element | null {
  const entry = useEntry(driver);
  if (!entry) return null;
  return (
    <Dialog label={entry.name} class="briefing">
      <header>
        <h2>{entry.name}</h2>
        <p>{entry.goal}</p>
        {entry.bestTime && <p class="eyebrow">Best {entry.bestTime}</p>}
        {driver.rival !== undefined && (
          <p>
            <strong>
              You are racing <bdi>{driver.rival}</bdi>.
            </strong>
          </p>
        )}
      </header>
      <ControlsTable />
      <div class="actions">
        <Button isPrimary icon={Play} onClick={driver.play}>
          Start
        </Button>
        {entry.isChallenge && <LeaderboardButton onClick={driver.openBoard} />}
        <Button isBack icon={ArrowLeft} onClick={driver.returnToMenu}>
          Back
        </Button>
      </div>
    </Dialog>
  );
}
