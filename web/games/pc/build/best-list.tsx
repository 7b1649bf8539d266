// The player's bests: those for the round in hand, and all of them.
import type { JSX } from 'preact';

import type { Line, Score } from '#wasm/pc.js';
import { Stars } from '#web/shell/components/stars.tsx';
import { useValue } from '#web/shell/observable.ts';

import type { Driver } from './driver.ts';

function useBests(driver: Driver): (Line & { score: Score })[] {
  const scores = useValue(driver.bests);
  return useValue(driver.state).bests.flatMap((line) => {
    const score = scores.get(line.id);
    return score ? [{ ...line, score }] : [];
  });
}

/** Nothing if the round has no best. */
export function CurrentBest({ driver }: { driver: Driver }): JSX.Element {
  const { bestId } = useValue(driver.state);
  const bests = useBests(driver).filter(({ isOn }) => isOn);
  return (
    <>
      {bests.map(({ id, score }) => (
        <small key={id} class="best">
          {id === bestId ? 'Best' : 'Best with no client recorded'}: {driver.module.scoreText(score)}
        </small>
      ))}
    </>
  );
}

export function BestList({ driver }: { driver: Driver }): JSX.Element | null {
  const bests = useBests(driver);
  if (bests.length === 0) return null;
  return (
    <section class="bests" aria-label="Your bests">
      <h3>Your bests</h3>
      <ul>
        {bests.map(({ id, label, isOn, score }) => (
          <li key={id} aria-current={isOn || undefined}>
            <span>{label}</span> <Stars earned={score.stars} most={driver.module.maxStars} />{' '}
            {driver.module.timeText(score.seconds)}
          </li>
        ))}
      </ul>
    </section>
  );
}
