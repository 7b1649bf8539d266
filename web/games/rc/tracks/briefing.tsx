import { ArrowLeft, Play } from 'lucide';
import type { JSX } from 'preact';

import { LeaderboardButton } from '#web/shared/online/leaderboard-button.tsx';
import { Button } from '#web/shell/components/button.tsx';
import { Dialog } from '#web/shell/components/dialog.tsx';
import { counted } from '#web/shell/counted.ts';
import { usesTouch } from '#web/shell/device.ts';
import { useValue } from '#web/shell/observable.ts';

import { ControlsTable } from '../screens/controls-table.tsx';
import { useEntry } from '../screens/parts.tsx';
import type { TrackDriver } from './driver.ts';
import { medalName, medalsOf, nextMedal } from './medals.tsx';
import { capitalised, cupName } from './names.ts';

const restartRow = { action: 'Restart', keys: ['Backspace'], pad: ['View'], touch: ['Restart'] };

function TrialGoal({ driver }: { driver: TrackDriver }): JSX.Element {
  const { best } = driver.records;
  const next = nextMedal(medalsOf(driver));
  return (
    <>
      <p>
        One lap, in the {driver.facts.carName}. {best && `Your best is ${driver.module.timeText(best.steps)}. `}
        {next && `The ${medalName(next)} medal takes ${next.time}.`}
      </p>
      {driver.rival !== undefined && (
        <strong>
          You are racing <bdi>{driver.rival}</bdi>.
        </strong>
      )}
    </>
  );
}

function RaceGoal({ driver: { career, cupRace, facts } }: { driver: TrackDriver }): JSX.Element {
  const cup = cupRace && career.module.cupState(cupRace.before);
  const own = cup && cup.racesRun > 0 ? cup.table.find(({ isPlayer }) => isPlayer) : undefined;
  return (
    <p>
      {facts.about} {counted(facts.laps, 'lap')}, on {capitalised(cup?.level ?? career.level.value ?? 'easy')}.{' '}
      {own && `You are ${own.place} in the cup, with ${counted(own.points, 'point')}.`}
    </p>
  );
}

export function Briefing({ driver }: { driver: TrackDriver }): JSX.Element | null {
  const entry = useEntry(driver);
  const tip = `${useValue(usesTouch) ? 'Reset' : 'Recover'} puts you back on the track.`;
  if (!entry) return null;
  const { career, cupRace, facts, source } = driver;
  const isTrial = entry.id === 'trial';
  const race = cupRace && career.module.cupState(cupRace.before).racesRun + 1;
  const title = race ? `${cupName(career.venue)}, race ${String(race)} of ${String(career.tracks.length)}` : entry.name;
  return (
    <Dialog label={title} class="briefing">
      <header>
        <p class="eyebrow">{title}</p>
        <h2>
          <bdi>{facts.name}</bdi>
        </h2>
        {isTrial && <TrialGoal driver={driver} />}
        {entry.isContest && <RaceGoal driver={driver} />}
        {entry.id === 'free' && <p>No clock and no rivals. Learn the track, and look for its shortcuts.</p>}
      </header>
      <ControlsTable more={isTrial ? [restartRow] : []} tip={tip} />
      <div class="actions">
        <Button isPrimary icon={Play} onClick={driver.play}>
          Start
        </Button>
        {isTrial && source.board !== undefined && <LeaderboardButton onClick={driver.openBoard} />}
        <Button isBack icon={ArrowLeft} onClick={driver.returnToMenu}>
          Back
        </Button>
      </div>
    </Dialog>
  );
}
