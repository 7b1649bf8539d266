// The checklist, which is also the way to do everything without a pointer: each row opens a drawer of its parts.
import { Circle, CircleAlert, CircleCheck, Paintbrush, X } from 'lucide';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

import type { Row } from '#wasm/rod.js';
import { Button } from '#web/shell/components/button.tsx';
import { Icon } from '#web/shell/components/icon.tsx';
import { useValue } from '#web/shell/observable.ts';

import type { Driver } from '../driver.ts';
import { missingFrom, stateOf, readinessText } from '../text.ts';
import { PaintShop, PartsBin } from './drawers.tsx';

interface EntryProps {
  driver: Driver;
  label: string;
  class?: string;
  summary: ComponentChildren;
  children: ComponentChildren;
}

function Entry({ driver, label, class: variant, summary, children }: EntryProps): JSX.Element {
  const isOpen = useValue(driver.build).drawer === label;
  const opener = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    if (!isOpen) return;
    return () => {
      driver.game.highlight(undefined);
      // The focus has gone with the drawer, if it was in it.
      if (document.activeElement === document.body) opener.current?.focus();
    };
  }, [isOpen]);
  const toggle = (): void => {
    driver.setDrawer(isOpen ? '' : label);
  };
  // A slider keeps keys from the game, so Escape is heard here.
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === 'Escape' && event.target instanceof HTMLInputElement) toggle();
  };
  return (
    <li class={variant}>
      <button ref={opener} type="button" aria-expanded={isOpen} onClick={toggle}>
        {summary}
      </button>
      {isOpen && (
        <div class="drawer panel" role="group" aria-label={label} onKeyDown={onKeyDown}>
          <h2>{label}</h2>
          {children}
          <Button icon={X} label="Close" onClick={toggle} />
        </div>
      )}
    </li>
  );
}

function RowSummary({ row }: { row: Row }): JSX.Element {
  const unfilled = row.isMet ? Circle : CircleAlert;
  return (
    <>
      <Icon shape={row.isMet && row.filled > 0 ? CircleCheck : unfilled} />
      <strong>{row.label}</strong>{' '}
      <span>
        {row.filled}/{row.sockets} {row.isMet ? stateOf(row) : `add ${String(row.needs - row.filled)}`}
      </span>
    </>
  );
}

export function Checklist({ driver }: { driver: Driver }): JSX.Element {
  const build = useValue(driver.build);
  return (
    <section class="checklist" aria-label="Checklist">
      <header>
        <h1>Rod</h1>
        <p role="status" class={build.isGateOpen ? 'ready' : 'missing'}>
          {readinessText(missingFrom(build))}
        </p>
      </header>
      <ul>
        {build.rows.map((row) => (
          <Entry
            key={row.label}
            driver={driver}
            label={row.label}
            class={row.isMet && row.filled > 0 ? 'ready' : stateOf(row)}
            summary={<RowSummary row={row} />}
          >
            <PartsBin driver={driver} row={row} />
          </Entry>
        ))}
        <Entry
          driver={driver}
          label="Paint"
          summary={
            <>
              <Icon shape={Paintbrush} />
              <strong>Paint</strong> <span>{build.rustPercent}% rust</span>
            </>
          }
        >
          <PaintShop driver={driver} />
        </Entry>
      </ul>
    </section>
  );
}
