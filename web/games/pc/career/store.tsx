// The machine's ten parts. A row opens to all that could take its place: a spare, the shelf's and the store's.
import { Repeat2 } from 'lucide';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

import type { StoreRow } from '#wasm/pc_career.js';
import { Button } from '#web/shell/components/button.tsx';
import { useValue } from '#web/shell/observable.ts';

import { Scroller } from '../bench/drawers.tsx';
import { smallPrint } from '../sheet.tsx';
import { type CareerDriver, storeDrawer } from './driver.ts';
import { Needs } from './jobs.tsx';
import { PartCells, ShelfItem } from './shelf.tsx';

function Alternatives({ driver, row }: { driver: CareerDriver; row: StoreRow }): JSX.Element {
  const { kind, label, name, source, obstacle, isOut } = row;
  const { shelf } = driver.state.value;
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const item = list.current?.closest('li');
    item?.closest('.scroller')?.scrollTo(0, item.offsetTop);
  }, []);
  const borrow = (): void => {
    driver.supply(kind, (career) => career.borrowSpare(kind));
  };
  const buy = (index: number) => (): void => {
    driver.supply(kind, (career) => career.buy(kind, index));
  };
  return (
    <div ref={list} class="alternatives" role="group" aria-label={label}>
      {obstacle && <p class="notice">{obstacle}</p>}
      {name && source === 'client' && isOut && (
        <Button icon={Repeat2} onClick={borrow}>
          <span>
            Borrow a spare <small>Free, to test this one</small>
          </span>
        </Button>
      )}
      {shelf.map((part) => part.kind === kind && <ShelfItem key={part.index} driver={driver} part={part} />)}
      {driver.offersOf(kind).map((part) => (
        <button key={part.name} type="button" class="entry on-sale" onClick={buy(part.index)}>
          <PartCells part={{ ...part, price: `Buy ${part.price}` }} />
        </button>
      ))}
    </div>
  );
}

export function Store({ driver }: { driver: CareerDriver }): JSX.Element {
  const { machine, job } = useValue(driver.state);
  const openKind = useValue(driver.storeKind);
  const isShown = useValue(driver.drawer) === storeDrawer;
  return (
    <>
      {job && <Needs job={job} />}
      <Scroller>
        <small>
          {job
            ? 'Parts go on the job’s account. Only those that stay in the machine are paid for.'
            : 'These are for your own machine, and cost cash. You can return one until it has been tested.'}
        </small>
        <ul class="sheet">
          {machine.map((row) => {
            const isOpen = isShown && openKind === row.kind;
            const toggle = (): void => {
              driver.storeKind.value = isOpen ? undefined : row.kind;
            };
            return (
              <li key={row.kind}>
                <button type="button" class="entry" aria-expanded={isOpen} onClick={toggle}>
                  <strong>
                    <span class="kind">{row.label}</span> {row.name || 'none yet'}
                  </strong>{' '}
                  <span class="price">{row.source !== 'client' && row.price}</span>{' '}
                  <small>{row.name && (row.source === 'client' ? row.spec : `${row.spec} · ${row.owner}`)}</small>
                </button>
                {isOpen && <Alternatives driver={driver} row={row} />}
              </li>
            );
          })}
        </ul>
        <small>{smallPrint}</small>
      </Scroller>
    </>
  );
}
