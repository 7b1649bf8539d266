// The player's bests: those for the round in hand, and all of them.
import type { JSX } from 'preact';

import type { Score } from '#wasm/pc.js';
import { Stars } from '#web/shell/components/stars.tsx';
import { useValue } from '#web/shell/observable.ts';

import type { Workshop } from './workshop.ts';

interface Best {
  id: string;
  label: string;
  isOn: boolean;
  score: Score;
}

function useBests(workshop: Workshop): Best[] {
  const scores = useValue(workshop.bests);
  return useValue(workshop.state).bests.flatMap(({ id, label, isOn }) => {
    const score = scores.get(id);
    return score ? [{ id, label, isOn, score }] : [];
  });
}

/** Nothing if the round has no best. */
export function CurrentBest({ workshop }: { workshop: Workshop }): JSX.Element {
  const { bestId } = useValue(workshop.state);
  const bests = useBests(workshop).filter(({ isOn }) => isOn);
  return (
    <>
      {bests.map(({ id, score }) => (
        <small key={id} class="best">
          {id === bestId ? 'Best' : 'Best with no client recorded'}: {workshop.module.scoreText(score)}
        </small>
      ))}
    </>
  );
}

export function BestList({ workshop }: { workshop: Workshop }): JSX.Element | null {
  const bests = useBests(workshop);
  if (bests.length === 0) return null;
  return (
    <section class="bests card" aria-label="Your bests">
      <h2>Your bests</h2>
      <ul>
        {bests.map(({ id, label, isOn, score }) => (
          <li key={id} aria-current={isOn || undefined}>
            <span>{label}</span> <Stars earned={score.stars} most={workshop.module.maxStars} />{' '}
            {workshop.module.timeText(score.seconds)}
          </li>
        ))}
      </ul>
    </section>
  );
}
