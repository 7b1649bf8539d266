// Jobs: those on offer at the counter, and the ticket of the one on the bench.
import { Check, CircleDashed, Flag, X } from 'lucide';
import type { JSX } from 'preact';

import type { JobCard } from '#wasm/pc_career.js';
import { Button } from '#web/shell/components/button.tsx';
import { ConfirmButton } from '#web/shell/components/confirm-button.tsx';
import { Icon } from '#web/shell/components/icon.tsx';
import { useValue } from '#web/shell/observable.ts';

import { Scroller } from '../bench/drawers.tsx';
import { Ticks } from '../bench/ticks.tsx';
import type { CareerDriver } from './driver.ts';

/** The colour comes from the name, so that a regular can be known by it. */
export function Client({ client, words }: { client: string; words: string }): JSX.Element {
  const [name = '', ...about] = client.split(', ');
  const colour = Array.from(name).reduce((sum, letter) => sum + letter.charCodeAt(0), 0) % 5;
  return (
    <figure class="client">
      <figcaption>
        <span class="initial" data-colour={colour} aria-hidden="true">
          {name.split(' ').at(-1)?.[0]}
        </span>
        <span>
          <strong>{name}</strong> <small>{about.join(', ')}</small>
        </span>
      </figcaption>
      <blockquote>{words}</blockquote>
    </figure>
  );
}

const verdicts = { met: [Check, 'Met:'], unmet: [X, 'Not met:'], untested: [CircleDashed, 'Not tested:'] } as const;

export function Needs({ job }: { job: JobCard }): JSX.Element | null {
  if (job.needs.length === 0) return null;
  return (
    <ul class="ticks needs" aria-label="Needs">
      {job.needs.map(({ label, detail, verdict }, index) => {
        const [shape, word] = verdicts[verdict];
        return (
          <li key={index} class={verdict}>
            <span role="img" aria-label={word}>
              <Icon shape={shape} />
            </span>
            <span>{label}</span> <small>{detail}</small>
          </li>
        );
      })}
    </ul>
  );
}

export function Note({ job }: { job: JobCard }): JSX.Element | null {
  return job.note ? <p class="note">{job.note}</p> : null;
}

function Job({ job }: { job: JobCard }): JSX.Element {
  return (
    <>
      <header>
        <h3>{job.title}</h3>
        <p class="fee">
          {job.fee} {job.budget !== '$0' && <small>of which {job.budget} for parts</small>}
        </p>
      </header>
      <Client {...job} />
      <Needs job={job} />
      <Note job={job} />
    </>
  );
}

export function Offers({ driver }: { driver: CareerDriver }): JSX.Element {
  const { chapter, progress, offers, goals, bestScore } = useValue(driver.state);
  return (
    <Scroller>
      <p class="eyebrow">
        {chapter} <small>{progress}</small>
      </p>
      {offers.map((job, index) => (
        <article key={job.title} class="job offer" aria-label={job.title}>
          <Job job={job} />
          <Button isPrimary onClick={() => driver.act((career) => career.accept(index))}>
            Take the job
          </Button>
        </article>
      ))}
      <details>
        <summary>
          Goals for your own machine <small>{bestScore && `Best score: ${bestScore}`}</small>
        </summary>
        <Ticks lines={goals} label="Goals" />
      </details>
    </Scroller>
  );
}

export function Ticket({ driver, job }: { driver: CareerDriver; job: JobCard }): JSX.Element {
  const { report, costOfGivingUp } = useValue(driver.state);
  return (
    <Scroller>
      <div class="job">
        <Job job={job} />
      </div>
      {report && <p>Last test: {report}</p>}
      <ConfirmButton
        icon={Flag}
        question="Give up this job"
        warning={`The machine goes back as it came, and your own parts go back on the shelf. It costs ${String(costOfGivingUp)} reputation.`}
        no="Keep working"
        yes="Give it up"
        onConfirm={() => driver.act((career) => career.giveUp())}
      >
        Give up
      </ConfirmButton>
    </Scroller>
  );
}
