// What is always in view: the till, the job on the bench, and what to do now.
import { Star } from 'lucide';
import type { JSX } from 'preact';

import { Icon } from '#web/shell/components/icon.tsx';
import { useValue } from '#web/shell/observable.ts';

import type { CareerDriver } from './driver.ts';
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
  const { money, reputation, job, instruction, report, goals, bestScore } = useValue(driver.state);
  const { starts } = useValue(driver.viewState);
  const { parts, choices } = useValue(driver.lists);
  const isTesting = !useValue(driver.run.isOver) && starts > 0;
  const isShut = parts.some(({ id, isDone }) => id === 'panel_left' && isDone);
  const isInHand = parts.some(({ isOn, isDone }) => isOn && !isDone) || choices[0]?.action === 'fasten';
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
      <p class="instruction" aria-live="polite">
        {isTesting ? 'Watch and listen.' : instruction}
      </p>
      {starts === 0 && !isInHand && (
        <p class="gesture advice">
          {isShut ? 'Hold on the glass to open the case.' : 'Tap a part to inspect it. Hold it to take it out.'}
        </p>
      )}
      <div class="particulars">
        {job && <Needs job={job} />}
        {job && <Note job={job} />}
        {!job && goal && (
          <p class="advice">
            {bestScore && `Best score: ${bestScore}. `}Next goal: <strong>{goal.label}</strong> {goal.detail}
          </p>
        )}
        {starts === 0 && report && <p class="advice">Last test: {report}</p>}
      </div>
    </>
  );
}
