// The build game's spec sheet, whose rows open to offer other parts.
import { FlipHorizontal2, Wrench } from 'lucide';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';

import { Button } from '#web/shell/components/button.tsx';
import { useValue } from '#web/shell/observable.ts';

import { Sheet, type SheetRow, Status } from '../sheet.tsx';
import type { RoundDriver } from './round-driver.ts';

function Shelf({ driver, row: { kind, id } }: { driver: RoundDriver; row: SheetRow }): JSX.Element {
  const { shelves } = useValue(driver.state);
  const { isFrontFlipped, isRearFlipped } = useValue(driver.viewState);
  return (
    <div class="shelf">
      {shelves[kind]?.map(({ name, price, spec, status, word, isPicked }, index) => (
        <button
          key={name}
          type="button"
          class="entry"
          aria-pressed={isPicked}
          onClick={driver.handler('swap', kind, index)}
        >
          <strong>{name}</strong> <span class="price">{price}</span> <small>{spec}</small>{' '}
          <Status status={status} word={word} />
        </button>
      ))}
      {id === 'fan' && (
        <div class="button-row">
          <Button icon={FlipHorizontal2} onClick={driver.handler('flipFront')}>
            Front blows {isFrontFlipped ? 'out' : 'in'}
          </Button>
          <Button icon={FlipHorizontal2} onClick={driver.handler('flipRear')}>
            Rear blows {isRearFlipped ? 'in' : 'out'}
          </Button>
        </div>
      )}
    </div>
  );
}

interface ShopProps {
  driver: RoundDriver;
  /** At the foot of the sheet. */
  children?: ComponentChildren;
}

export function Shop({ driver, children }: ShopProps): JSX.Element {
  const { sheet, fixes, canSwap, canFitTheRest } = useValue(driver.state);
  const [openKind, setOpenKind] = useState<number>();
  const rowOf = (row: SheetRow): JSX.Element => {
    const fix = fixes[row.kind];
    const isOpen = canSwap && openKind === row.kind;
    const toggle = (): void => {
      setOpenKind(isOpen ? undefined : row.kind);
    };
    const fixWith = (move: () => void) => (): void => {
      // The focus would otherwise be lost with this button.
      document.activeElement?.closest('li')?.querySelector('button')?.focus();
      move();
    };
    return (
      <>
        {canSwap ? (
          <button type="button" class="entry" aria-expanded={isOpen} onClick={toggle}>
            {row.cells}
          </button>
        ) : (
          <div class="entry">{row.cells}</div>
        )}
        {row.reason}
        {fix && (
          <Button icon={Wrench} onClick={fixWith(driver.handler('swap', fix.kind, fix.index))}>
            <span>
              Fix: swap to {fix.name} <span class="change">({fix.change})</span>
            </span>
          </Button>
        )}
        {row.id === 'ram' && canFitTheRest && (
          <Button icon={Wrench} onClick={fixWith(driver.handler('fitTheRest'))}>
            Fit the rest
          </Button>
        )}
        {isOpen && <Shelf driver={driver} row={row} />}
      </>
    );
  };
  return (
    <Sheet slots={sheet} row={rowOf}>
      {children}
    </Sheet>
  );
}
