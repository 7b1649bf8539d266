// What is always in view: the till, the job on the bench, and what to do now.
import { Star } from 'lucide';
import type { JSX } from 'preact';

import { Icon } from '#web/shell/components/icon.tsx';
import { useValue } from '#web/shell/observable.ts';

import { type CareerDriver, jobsDrawer } from './driver.ts';
import { Needs, Note } from './jobs.tsx';
import { NewCareer } from './menu.tsx';

export const careerHeadline = 'Repair shop';

function SaveNotice({ driver }: { driver: CareerDriver }): JSX.Element | null {
  const trouble = useValue(driver.saved.trouble);
  if (!trouble) return null;
  const cause = {
    damaged: `Your saved career could not be opened. ${'reason' in trouble ? trouble.reason : ''} It has been kept.`,
    fromLaterRelease: 'Your saved career is from a later release, and has been kept. Reload to fetch that release.',
    unwritable: 'This browser’s storage is full or forbidden.',
  };
  return (
    <>
      <p class="notice bad" role="alert">
        {cause[trouble.kind]} What you play now is not saved.
      </p>
      {trouble.kind === 'damaged' && <NewCareer driver={driver} />}
    </>
  );
}

export function Prompt({ driver }: { driver: CareerDriver }): JSX.Element {
  const { money, reputation, job, instruction, gesture, report, goals, bestScore } = useValue(driver.state);
  const { starts } = useValue(driver.viewState);
  const isTesting = !useValue(driver.run.isOver) && starts > 0;
  const isAtCounter = useValue(driver.drawer) === jobsDrawer;
  const goal = goals.find(({ isDone }) => !isDone);
  return (
    <>
      <header>
        <h1>{careerHeadline}</h1>
        <p class="standing">
          <Icon shape={Star} class="star earned" />
          <span class="unseen">Reputation</span> {reputation}
        </p>
        <p key={money} class="standing till">
          {money}
        </p>
      </header>
      <SaveNotice driver={driver} />
      <h2>{job?.title ?? 'Your own machine'}</h2>
      <p class="instruction" aria-live="polite" tabIndex={-1}>
        {isTesting ? 'Watch and listen.' : instruction}
      </p>
      {!isTesting && !isAtCounter && <p class="gesture advice">{gesture}</p>}
      <div class="particulars">
        {job && <Needs job={job} />}
        {job && <Note job={job} />}
        {!job && !isAtCounter && goal && (
          <p class="advice goal">
            {bestScore && `Best score: ${bestScore}. `}Next goal: <strong>{goal.label}</strong>
            <br />
            {goal.detail}
          </p>
        )}
        {starts === 0 && report && job?.needs.some(({ verdict }) => verdict !== 'met') && (
          <p class="advice last-test">Last test: {report}</p>
        )}
      </div>
    </>
  );
}
