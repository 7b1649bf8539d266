// How a round went. It comes at the press of the power button, while the machine is still starting.
import { Store } from 'lucide';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

import { Button } from '#web/shell/components/button.tsx';
import { Stars } from '#web/shell/components/stars.tsx';
import { useValue } from '#web/shell/observable.ts';

import { CurrentBest } from './best-list.tsx';
import type { Driver } from './driver.ts';

export function CareerLink(): JSX.Element {
  return (
    <Button isPrimary icon={Store} href="pc/career">
      Run a repair shop
    </Button>
  );
}

export function Result({ driver }: { driver: Driver }): JSX.Element {
  const { score, stars } = useValue(driver.state);
  const { isNewBest, module } = driver;
  const card = useRef<HTMLElement>(null);
  useLayoutEffect(() => card.current?.focus(), []);
  const again = (): void => {
    driver.replace((session) => session.reset());
  };
  return (
    <section ref={card} class="result card" aria-label="Result" tabIndex={-1}>
      {score ? (
        <>
          <p class="score">
            <Stars earned={score.stars} most={module.maxStars} /> {module.timeText(score.seconds)}
            {isNewBest ? <small>New best</small> : <CurrentBest driver={driver} />}
          </p>
          <ul>
            {stars.map(({ label, isOn }) => (
              <li key={label}>
                {isOn ? '★' : '☆'} {label}
              </li>
            ))}
          </ul>
        </>
      ) : (
        <p>Everything fits, and it runs. Swap a part to try another, or start again.</p>
      )}
      <div class="pair">
        <Button onClick={again}>Play again</Button>
        <CareerLink />
      </div>
    </section>
  );
}
