import { Wifi } from 'lucide';
import type { JSX } from 'preact';

import { Icon } from '#web/shell/components/icon.tsx';
import { useValue } from '#web/shell/observable.ts';

import type { PartyDriver } from './driver.ts';

/** From here on, a crowd of cars is hard to predict. */
const slowMs = 250;

export function Standings({ driver }: { driver: PartyDriver }): JSX.Element {
  return (
    <ol class="standings cars" aria-label="Standings">
      {useValue(driver.standings).map(
        ({ racer, place, label, colour, progress, delayMs, isOwn, isRival, hasFinished }) => (
          <li key={racer} data-finished={hasFinished} aria-current={isOwn}>
            {place && <b>{place}</b>}
            <span class="member-name" style={{ '--colour': colour }}>
              <bdi>{label}</bdi>
            </span>
            {progress && <small>{progress}</small>}
            {!hasFinished && isRival && <small>rival</small>}
            {!hasFinished && !isRival && (
              <small class="delay" title="Delay to the server and back" data-slow={(delayMs ?? slowMs) >= slowMs}>
                <Icon shape={Wifi} />
                {delayMs === undefined ? 'away' : `${String(delayMs)} ms`}
              </small>
            )}
          </li>
        ),
      )}
    </ol>
  );
}
