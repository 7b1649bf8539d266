// The cards that set a round up and follow it.
import { Check, Circle, RotateCcw } from 'lucide';
import type { JSX } from 'preact';

import type { Line } from '#wasm/pc.js';

import { Button } from '#web/shell/components/button.tsx';
import { Choice } from '#web/shell/components/choice.tsx';
import { Icon } from '#web/shell/components/icon.tsx';
import { useValue } from '#web/shell/observable.ts';

import { chosenOf, type Workshop } from './workshop.ts';

interface PickerProps {
  workshop: Workshop;
  label: string;
  lines: Line[];
  command: 'setMode' | 'setTier' | 'setBrief';
}

function Picker({ workshop, label, lines, command }: PickerProps): JSX.Element {
  const chosen = chosenOf(lines);
  const choose = (index: string): void => {
    if (Number(index) !== chosen?.index) workshop.play((round) => round[command](Number(index)));
  };
  return (
    <>
      <Choice
        label={label}
        options={lines.map((line) => [String(line.index), line.label] as const)}
        value={String(chosen?.index)}
        onChoose={choose}
      />
      <small>{chosen?.detail}</small>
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

export function Setup({ workshop }: { workshop: Workshop }): JSX.Element {
  const { modes, tiers } = useValue(workshop.state);
  return (
    <section class="setup card" aria-label="Mode and tier">
      <Picker workshop={workshop} label="Mode" lines={modes} command="setMode" />
      <Picker workshop={workshop} label="Tier" lines={tiers} command="setTier" />
      <Button icon={RotateCcw} label="Reset" onClick={workshop.handler((round) => round.reset())} />
    </section>
  );
}

export function Brief({ workshop }: { workshop: Workshop }): JSX.Element {
  const { briefs, needs, money, isOverBudget } = useValue(workshop.state);
  return (
    <section class="brief card" aria-label="Brief">
      <Picker workshop={workshop} label="Client" lines={briefs} command="setBrief" />
      <Ticks lines={needs} />
      <p class={isOverBudget ? 'notice bad' : 'notice'}>{money}</p>
    </section>
  );
}

export function Progress({ title, lines }: { title: string; lines: Line[] }): JSX.Element {
  return (
    <section class={`progress card ${title.toLowerCase()}`} aria-label={title} tabIndex={0}>
      <h2>{title}</h2>
      <Ticks lines={lines} />
    </section>
  );
}
