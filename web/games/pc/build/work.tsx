// What is round the stage: the instruction, the moves, the tray and the result.
import { Droplet, Lightbulb, Power, RotateCcw, SkipForward, Undo2 } from 'lucide';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

import { Button } from '#web/shell/components/button.tsx';
import { LiveText } from '#web/shell/components/live.tsx';
import { Stars } from '#web/shell/components/stars.tsx';
import { counted } from '#web/shell/counted.ts';
import { useValue } from '#web/shell/observable.ts';

import { type BenchDriver, chosenOf } from './bench-driver.ts';
import { CurrentBest } from './best-list.tsx';
import type { Driver } from './driver.ts';

export function Instruction({ driver }: { driver: BenchDriver }): JSX.Element {
  const { instruction, reason, steps, faults, par, mistakes, modes, money } = useValue(driver.state);
  const { isPowered } = useValue(driver.viewState);
  const number = steps.findIndex(({ isOn }) => isOn) + 1;
  const mode = chosenOf(modes)?.id;
  const left = faults.filter(({ isDone }) => !isDone).length;
  const heading = (): string => {
    if (isPowered) return 'It boots!';
    if (left > 0) return `Find ${counted(left, 'fault')}`;
    return number > 0 ? `${String(number)}. ${instruction}` : 'Swap the memory or the motherboard';
  };
  const advice = (): string => {
    if (isPowered) return '';
    if (left > 0) return 'Read the clues, pick a part, and inspect it. Treat only what is wrong.';
    if (mode === 'brief') return `${money}. Open a row of the spec sheet to shop.`;
    return mode === 'free' ? 'Open a row of the spec sheet to swap a part.' : reason;
  };
  return (
    <div class="instruction">
      <div>
        <h2>{heading()}</h2>
        <p>{advice()}</p>
      </div>
      <dl class="figures">
        {par && (
          <div>
            <dt>Par {par}</dt>
            <dd>
              <LiveText of={driver.clock} text={String} />
            </dd>
          </div>
        )}
        <div>
          <dt>Mistakes</dt>
          <dd>{mistakes}</dd>
        </div>
      </dl>
    </div>
  );
}

export function Message({ driver }: { driver: BenchDriver }): JSX.Element {
  const { text, isRefusal, count } = useValue(driver.message);
  return (
    <>
      <p class="message" role="status" aria-label="Messages">
        <span key={count} class={isRefusal ? 'refusal' : undefined}>
          {text}
        </span>
      </p>
      {useValue(driver.hasSaveFailed) && (
        <p class="notice bad unsaved" role="alert">
          This round could not be saved, so a reload would lose it. Share build gives a link to its parts.
        </p>
      )}
    </>
  );
}

export function Moves({ driver }: { driver: BenchDriver }): JSX.Element {
  const state = useValue(driver.state);
  const { isDiagnosis, isPowered } = useValue(driver.viewState);
  const hasNone = !chosenOf(state.tray);
  return (
    <div class="button-row moves">
      {isDiagnosis ? (
        <>
          <Button isPrimary isIdle={hasNone} onClick={driver.handler('inspect')}>
            Inspect
          </Button>
          <Button isIdle={hasNone} onClick={driver.handler('reseat')}>
            Reseat
          </Button>
          <Button isIdle={hasNone} onClick={driver.handler('replace')}>
            Swap
          </Button>
        </>
      ) : (
        <>
          <Button icon={SkipForward} isIdle={isPowered} onClick={driver.handler('nextStep')}>
            Next step {state.nextStepCost}
          </Button>
          <Button isPrimary isIdle={hasNone} onClick={driver.handler('place')}>
            Place
          </Button>
          <Button icon={Droplet} isPrimary isIdle={!state.canPaste} onClick={driver.handler('applyPaste')}>
            Paste
          </Button>
        </>
      )}
      <Button icon={Power} isPrimary={!isDiagnosis} isIdle={!state.canPowerOn} onClick={driver.handler('powerOn')}>
        Power on
      </Button>
      <Button icon={Lightbulb} isIdle={isPowered} onClick={driver.handler('hint')}>
        Hint {state.hintCost}
      </Button>
      {chosenOf(state.modes)?.id === 'free' && (
        <Button icon={Undo2} label="Undo" isIdle={!state.canUndo} onClick={driver.handler('undo')} />
      )}
    </div>
  );
}

interface TrayProps {
  driver: BenchDriver;
  /** In a party, who else has each part in hand. */
  holders?: Map<number, JSX.Element>;
}

export function Tray({ driver, holders }: TrayProps): JSX.Element {
  const { tray } = useValue(driver.state);
  const { isDiagnosis } = useValue(driver.viewState);
  return (
    <div class="tray card" role="group" aria-label="Tray">
      {tray.map(({ index, label, detail, isOn, isUsable }) => (
        <button
          key={index}
          type="button"
          class="button"
          aria-pressed={isOn}
          aria-disabled={!isUsable}
          onClick={driver.handler('pick', index)}
          onPointerDown={(press) => {
            // A finger scrolls the page here. It can drag the part once that is in the picture.
            const canDrag = isUsable && !isDiagnosis && press.pointerType !== 'touch' && press.button === 0;
            if (canDrag && driver.stage.state.value.phase === 'working') driver.stage.scene?.drag(press, index);
          }}
        >
          {label} {(holders?.has(index) ?? false) || detail ? <small>{holders?.get(index) ?? detail}</small> : null}
        </button>
      ))}
    </div>
  );
}

export function Result({ driver }: { driver: Driver }): JSX.Element {
  const { score, stars } = useValue(driver.state);
  const { isNewBest, module } = driver;
  const card = useRef<HTMLElement>(null);
  useLayoutEffect(() => card.current?.focus(), []);
  const again = (): void => {
    driver.replace((session) => session.reset());
    // Once the moves are back on show.
    setTimeout(() => document.querySelector<HTMLElement>('.moves button')?.focus());
  };
  return (
    <section ref={card} class="result" aria-label="Result" tabIndex={-1}>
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
      <Button isPrimary icon={RotateCcw} onClick={again}>
        Play again
      </Button>
    </section>
  );
}
