// The parts that the player has to hand, and how any part is described.
import type { JSX } from 'preact';

import type { PartCard } from '#wasm/pc_career.js';
import { Button } from '#web/shell/components/button.tsx';
import { useValue } from '#web/shell/observable.ts';

import { Scroller } from '../bench/drawers.tsx';
import { Status } from '../sheet.tsx';
import type { CareerDriver } from './driver.ts';

/** To be put in an element of the class "entry". */
export function PartCells({ part }: { part: PartCard }): JSX.Element {
  const { name, price, spec, owner, status, word, reason, forecast, source } = part;
  return (
    <>
      <strong>{name}</strong> <span class="price">{source !== 'client' && price}</span>{' '}
      <small>{owner ? `${spec} · ${owner}` : spec}</small> <Status status={status} word={word} />{' '}
      <span class="reason" data-status={status}>
        {reason}
      </span>{' '}
      <span class="forecast">{forecast}</span>
    </>
  );
}

export function ShelfItem({ driver, part }: { driver: CareerDriver; part: PartCard }): JSX.Element {
  const { index, kind, name, price, source } = part;
  const sale = { used: `Sell, ${price}`, new: `Return, ${price}`, account: 'Send back', spare: '', client: '' }[source];
  const fit = (): void => {
    driver.supply(kind, (career) => career.fit(index));
  };
  return (
    <div class="shelf-item" role="group" aria-label={name}>
      <div class="entry">
        <PartCells part={part} />
      </div>
      <div class="pair">
        <Button onClick={fit}>Use it</Button>
        {sale && <Button onClick={() => driver.act((career) => career.sell(index))}>{sale}</Button>}
      </div>
    </div>
  );
}

export function Shelf({ driver }: { driver: CareerDriver }): JSX.Element {
  const { shelf } = useValue(driver.state);
  return (
    <Scroller>
      {shelf.length === 0 && <p>Nothing yet. The parts that you replace end up here, to sell or to use again.</p>}
      <ul class="sheet">
        {shelf.map((part) => (
          <li key={part.index}>
            <small class="eyebrow">{part.label}</small>
            <ShelfItem driver={driver} part={part} />
          </li>
        ))}
      </ul>
    </Scroller>
  );
}
