// All that a gesture can do, as buttons: for the keyboard, for screen readers, and where there is no 3D.
import type { JSX } from 'preact';

import { useValue } from '#web/shell/observable.ts';

import type { BenchDriver } from './driver.ts';

interface PartsListProps {
  driver: BenchDriver;
  /** In a party, who else has each part in hand. */
  holders?: Map<number, JSX.Element>;
}

/** The arrow keys move through the grid of parts, and on to the choices below it. */
function moveFocus(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
  const { currentTarget: group, key } = event;
  const columns = getComputedStyle(group).gridTemplateColumns.split(' ').length;
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[key];
  if (!step || event.altKey || event.metaKey) return;
  event.preventDefault();
  const buttons = [...(group.parentElement?.querySelectorAll<HTMLElement>('[role=group] button') ?? [])];
  const index = buttons.indexOf(event.target as HTMLElement);
  // Once a choice has gone, the focus is on their group, which comes after the last part.
  buttons[Math.min((index < 0 ? buttons.length : index) + step, buttons.length - 1)]?.focus();
}

/** It is shown in place of the gesture while the keyboard is in use. */
export function KeyHint({ driver }: PartsListProps): JSX.Element {
  const [first] = useValue(driver.lists).choices;
  const { pickable } = useValue(driver.viewState);
  const start = pickable ? 'Open Parts, pick a part and press P.' : 'Open Parts, and choose with the arrow keys.';
  return <p class="key-hint">{first?.isProgress ? `Press P: ${first.label}.` : start}</p>;
}

function Choices({ driver }: PartsListProps): JSX.Element {
  const { choices } = useValue(driver.lists);
  const { canPowerOn, held } = useValue(driver.viewState);
  const keyOf = (index: number): string | undefined => {
    const choice = choices[index];
    if (index === 0 && choice?.isProgress) return 'P';
    return choice?.action === 'turn' && choice.target === held ? 'R' : undefined;
  };
  return (
    <div class="choices" role="group" aria-label="Choices" tabIndex={-1} onKeyDown={moveFocus}>
      {choices.map(({ action, target, option, label }, index) => (
        <button
          key={label}
          type="button"
          class={keyOf(index) === 'P' ? 'button primary' : 'button'}
          aria-keyshortcuts={keyOf(index)}
          onClick={driver.handler(action, target, option)}
        >
          {label}
        </button>
      ))}
      {canPowerOn ? (
        <button type="button" class="button primary" onClick={driver.handler('powerOn')}>
          Power on
        </button>
      ) : (
        choices.length === 0 && <p>Pick a part, and what can be done with it shows here.</p>
      )}
    </div>
  );
}

export function PartsList({ driver, holders }: PartsListProps): JSX.Element {
  const { parts } = useValue(driver.lists);
  const { isDiagnosis } = useValue(driver.viewState);
  return (
    <>
      <div class="tray scroller" role="group" aria-label="Tray" onKeyDown={moveFocus}>
        {parts.map(({ index, label, detail, isOn, isUsable }) => (
          <button
            key={index}
            type="button"
            class="button"
            aria-pressed={isOn}
            aria-disabled={!isUsable}
            onClick={driver.handler('pick', index)}
          >
            {label} <small>{holders?.get(index) ?? detail}</small>
          </button>
        ))}
      </div>
      {!isDiagnosis && <Choices driver={driver} />}
    </>
  );
}
