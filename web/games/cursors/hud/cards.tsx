// What comes and goes over the puzzle.
import { ArrowRight, PartyPopper } from 'lucide';
import type { JSX } from 'preact';

import type { Scenery, VoteCard as Vote, VoteFailed } from '#wasm/cursors.js';
import { Button } from '#web/shell/components/button.tsx';
import { Icon } from '#web/shell/components/icon.tsx';
import { useValue } from '#web/shell/observable.ts';

import type { Driver } from '../driver.ts';

export function LevelBanner({ driver }: { driver: Driver }): JSX.Element {
  const showing = useValue(driver.banner);
  const scenery = useValue(driver.scenery);
  return (
    <div role="status">
      {scenery && showing !== undefined && (
        <div key={showing} class="card banner">
          <h2>{scenery.title}</h2>
          <p>{scenery.hint}</p>
        </div>
      )}
    </div>
  );
}

export function CompleteCard({ isIdle, onNext }: { isIdle: boolean; onNext: () => void }): JSX.Element {
  return (
    <section class="card complete" aria-label="Level complete">
      <div role="alert">
        <h2>
          <Icon shape={PartyPopper} /> Level complete!
        </h2>
      </div>
      <Button isPrimary isIdle={isIdle} icon={ArrowRight} onClick={onNext}>
        Next level
      </Button>
    </section>
  );
}

export function VoteCard({ driver, vote, scenery }: { driver: Driver; vote: Vote; scenery: Scenery }): JSX.Element {
  const question =
    vote.level === 0
      ? 'Restart this level?'
      : `Go to level ${String(vote.level)}, ${scenery.levelTitles[vote.level - 1] ?? ''}?`;
  const answer = (isYes: boolean): JSX.Element => (
    <button
      type="button"
      aria-pressed={vote.ballot === (isYes ? 'yes' : 'no')}
      disabled={!vote.ballot}
      onClick={() => {
        driver.act((client) => {
          client.vote(isYes);
        });
      }}
    >
      {isYes ? 'Yes' : 'No'}
    </button>
  );
  return (
    <section class="card vote" aria-label="Vote">
      <div>
        <div role="alert">
          <h2>{question}</h2>
        </div>
        <p>
          {vote.yes} yes · {vote.no} no · {vote.needed} needed · {vote.secondsLeft} s left
          {!vote.ballot && ' · It began before you came.'}
        </p>
      </div>
      <div class="choice">
        {answer(true)}
        {answer(false)}
      </div>
    </section>
  );
}

export function FailedVoteCard({ vote }: { vote: VoteFailed }): JSX.Element {
  const wish = vote.level === 0 ? 'restart' : `go to level ${String(vote.level)}`;
  return (
    <section class="card vote failed" aria-label="Result of the vote">
      <div role="alert">
        <h2>
          The vote to {wish} {vote.hasTimedOut ? 'ran out of time' : 'was turned down'}
        </h2>
        <p>
          {vote.yes} yes · {vote.no} no · {vote.needed} needed
        </p>
      </div>
    </section>
  );
}
