// The cards that set a round up and follow it.
import { Check, Circle, RotateCcw, Undo2 } from 'lucide';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

import type { Line } from '#wasm/pc.js';

import { Button } from '#web/shell/components/button.tsx';
import { Choice } from '#web/shell/components/choice.tsx';
import { Icon } from '#web/shell/components/icon.tsx';
import { useValue } from '#web/shell/observable.ts';

import { type BenchDriver, chosenOf } from './bench-driver.ts';
import { CurrentBest } from './best-list.tsx';
import type { Driver } from './driver.ts';

interface PickerProps {
  driver: Driver;
  label: string;
  lines: Line[];
  command: 'setMode' | 'setTier' | 'setBrief';
  children?: ComponentChildren;
}

function Picker({ driver, label, lines, command, children }: PickerProps): JSX.Element {
  const chosen = chosenOf(lines);
  const choose = (index: string): void => {
    if (Number(index) !== chosen?.index) driver.replace((session) => session[command](Number(index)));
  };
  return (
    <>
      <Choice
        label={label}
        options={lines.map((line) => [String(line.index), line.label] as const)}
        value={String(chosen?.index)}
        onChoose={choose}
      />
      <small>
        {chosen?.detail} {children}
      </small>
    </>
  );
}

function Ticks({ lines }: { lines: Line[] }): JSX.Element {
  return (
    <ol class="ticks">
      {lines.map(({ index, label, detail, isOn, isDone, isUsable }) => (
        <li key={index} class={isDone ? 'done' : undefined} aria-current={isOn ? 'step' : undefined}>
          <span role="img" aria-label={isDone ? 'Done:' : 'To do:'}>
            <Icon shape={isDone ? Check : Circle} />
          </span>
          <span>
            {label} {detail && <small>{isUsable ? detail : 'not in this kit'}</small>}
          </span>
        </li>
      ))}
    </ol>
  );
}

/** Undoes whatever last replaced a round. */
export function GoBack({ driver }: { driver: Driver }): JSX.Element | null {
  const { previous } = useValue(driver.state);
  const isShared = useValue(driver.isShared);
  const goBack = (): void => {
    // The focus would otherwise be lost with this button.
    document.querySelector<HTMLElement>('.setup .round')?.focus({ preventScroll: true });
    driver.replace((session) => session.goBack());
  };
  if (previous === '' || isShared) return null;
  return (
    <div class="go-back">
      <Button icon={Undo2} onClick={goBack}>
        Back to {previous}
      </Button>
    </div>
  );
}

/** Nothing is saved of a link's build until a move is made, so the bare address opens the player's own round. */
export function FromLink({ driver }: { driver: Driver }): JSX.Element | null {
  if (!useValue(driver.isShared)) return null;
  return (
    <div class="card">
      <p>This build came from a link.</p>
      <Button href="pc/build">Go back to {driver.hasOwnRound ? 'your own round' : 'the standard build'}</Button>
    </div>
  );
}

export function Setup({ driver }: { driver: Driver }): JSX.Element {
  const { modes, tiers } = useValue(driver.state);
  return (
    <section class="setup card" aria-label="Mode and tier">
      <Picker driver={driver} label="Mode" lines={modes} command="setMode" />
      <Picker driver={driver} label="Tier" lines={tiers} command="setTier">
        <CurrentBest driver={driver} />
      </Picker>
      <Button
        icon={RotateCcw}
        label="Reset"
        onClick={() => {
          driver.replace((session) => session.reset());
        }}
      />
    </section>
  );
}

export function ClientPicker({ driver }: { driver: Driver }): JSX.Element {
  return <Picker driver={driver} label="Client" lines={useValue(driver.state).briefs} command="setBrief" />;
}

/** Its children say who the client is. */
export function Brief({ driver, children }: { driver: BenchDriver; children: ComponentChildren }): JSX.Element | null {
  const { modes, needs, money, isOverBudget } = useValue(driver.state);
  if (chosenOf(modes)?.id !== 'brief') return null;
  return (
    <section class="brief card" aria-label="Brief">
      {children}
      <Ticks lines={needs} />
      <p class={isOverBudget ? 'notice bad' : 'notice'}>{money}</p>
    </section>
  );
}

export function Steps({ lines }: { lines: Line[] }): JSX.Element {
  return (
    <section class="steps card" aria-label="Steps" tabIndex={0}>
      <h2>Steps</h2>
      <Ticks lines={lines} />
    </section>
  );
}

export function Clues({ driver }: { driver: BenchDriver }): JSX.Element {
  const { faults } = useValue(driver.state);
  const card = useRef<HTMLElement>(null);
  // On a small screen the buttons that start a round are far below.
  useLayoutEffect(() => card.current?.scrollIntoView({ block: 'nearest' }), [useValue(driver.roundsOpened)]);
  return (
    <section ref={card} class="clues card" aria-label="Clues">
      <Ticks lines={faults} />
    </section>
  );
}
