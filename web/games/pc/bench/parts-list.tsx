// All that a gesture can do, as buttons: for the keyboard, for screen readers, and where there is no 3D.
import type { JSX } from 'preact';

import { useValue } from '#web/shell/observable.ts';

import type { BenchDriver } from './driver.ts';

interface PartsListProps {
  driver: BenchDriver;
  /** In a party, who else has each part in hand. */
  holders?: Map<number, JSX.Element>;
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
    <div class="choices" role="group" aria-label="Choices" tabIndex={-1}>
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
      <div class="tray scroller" role="group" aria-label="Tray">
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
