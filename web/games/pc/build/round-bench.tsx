// A round of the build game in the bench's frame, alone or in a party.
import { Lightbulb, ListChecks, Power, ReceiptText, SkipForward, Undo2 } from 'lucide';
import type { ComponentChildren, JSX } from 'preact';

import { Button } from '#web/shell/components/button.tsx';
import { LiveText } from '#web/shell/components/live.tsx';
import { counted } from '#web/shell/counted.ts';
import { useValue } from '#web/shell/observable.ts';
import type { Picture } from '#web/shell/page-data.ts';

import { type DrawerFacts, Scroller } from '../bench/drawers.tsx';
import type { Action } from '../bench/driver.ts';
import { BenchFrame } from '../bench/frame.tsx';
import { Ticks } from '../bench/ticks.tsx';
import { smallPrint, Status } from '../sheet.tsx';
import { chosenOf, type RoundDriver, specSheet } from './round-driver.ts';
import { Shop } from './shop.tsx';

export interface BuildFacts {
  picture?: Picture;
}

function Instruction({ driver, headline }: { driver: RoundDriver; headline: string }): JSX.Element {
  const { instruction, gesture, advice, steps, faults, par, mistakes } = useValue(driver.state);
  const { isPowered } = useValue(driver.viewState);
  const number = steps.findIndex(({ isOn }) => isOn) + 1;
  const left = faults.filter(({ isDone }) => !isDone).length;
  const heading = (): string => {
    if (isPowered) return 'It boots!';
    if (left > 0) return `Find ${counted(left, 'fault')}`;
    if (faults.length > 0) return instruction;
    return number > 0 ? `${String(number)}. ${instruction}` : 'Swap the memory or the motherboard';
  };
  return (
    <>
      <header>
        <h1>{headline}</h1>
        {par && (
          <p class="clock">
            <LiveText of={driver.clock} text={String} /> of {par}
          </p>
        )}
        <p class="mistakes">{counted(mistakes, 'mistake')}</p>
      </header>
      <h2>{heading()}</h2>
      {!isPowered && (
        <>
          <p class="gesture">
            {left > 0 ? 'Tap a part to select it. Hold on dust, or on what stands proud.' : gesture}
          </p>
          {faults.length > 0 ? <Ticks lines={faults} label="Clues" /> : <p class="advice">{advice}</p>}
        </>
      )}
    </>
  );
}

function Tools({ driver }: { driver: RoundDriver }): JSX.Element {
  const { modes, hintCost, nextStepCost, nextStepNote, spareCost, canUndo } = useValue(driver.state);
  const { isDiagnosis, isPowered, selected } = useValue(driver.viewState);
  const treatment = (action: Action, label: ComponentChildren): JSX.Element => (
    <Button isIdle={selected < 0} onClick={driver.handler(action)}>
      {label}
    </Button>
  );
  const diagnosis = (
    <>
      <div class="treatments">
        {treatment('inspect', 'Inspect')}
        {treatment(
          'trySpare',
          <span>
            Try a spare <small>{spareCost}</small>
          </span>,
        )}
        {treatment(
          'reseat',
          <span>
            Reseat <small>or clean</small>
          </span>,
        )}
        {treatment('replace', 'Swap')}
      </div>
      <Button isPrimary icon={Power} onClick={driver.handler('powerOn')}>
        Power on
      </Button>
    </>
  );
  const nextStep = (
    <Button icon={SkipForward} onClick={driver.handler('nextStep')}>
      <span>
        Next step {nextStepCost} <small>{nextStepNote}</small>
      </span>
    </Button>
  );
  return (
    <>
      {!isPowered && (
        <>
          {isDiagnosis ? diagnosis : nextStep}
          <Button icon={Lightbulb} onClick={driver.handler('hint')}>
            Hint {hintCost}
          </Button>
        </>
      )}
      {chosenOf(modes)?.id === 'free' && (
        <Button icon={Undo2} label="Undo" isIdle={!canUndo} onClick={driver.handler('undo')} />
      )}
    </>
  );
}

function Brief({ driver }: { driver: RoundDriver }): JSX.Element | null {
  const { modes, briefs, needs, money, isOverBudget } = useValue(driver.state);
  if (chosenOf(modes)?.id !== 'brief') return null;
  return (
    <>
      <q>{chosenOf(briefs)?.detail}</q>
      <Ticks lines={needs} label="Needs" />
      <p class={isOverBudget ? 'notice money bad' : 'notice money'}>
        {money}. {needs.map(({ label, isDone }) => !isDone && `Needs: ${label}. `)}
      </p>
    </>
  );
}

interface RoundBenchProps extends BuildFacts {
  driver: RoundDriver;
  headline: string;
  menu: DrawerFacts;
  holders?: Map<number, JSX.Element>;
  underPrompt?: ComponentChildren;
  overSheet?: ComponentChildren;
  /** Once the machine has booted. */
  result?: ComponentChildren;
}

export function RoundBench({ driver, picture, headline, holders, ...parts }: RoundBenchProps): JSX.Element {
  const { sheet, steps } = useValue(driver.state);
  const { isDiagnosis, isPowered } = useValue(driver.viewState);
  const sheetDrawer = {
    name: specSheet,
    icon: ReceiptText,
    summary: (
      <>
        {sheet.total} <Status status={sheet.status} word={sheet.word} />
      </>
    ),
    content: (
      <Scroller>
        {parts.overSheet}
        <Brief driver={driver} />
        <Shop driver={driver}>
          <small>{smallPrint}</small>
        </Shop>
      </Scroller>
    ),
  };
  const stepsDrawer = {
    name: 'Steps',
    icon: ListChecks,
    content: (
      <Scroller>
        <Ticks lines={steps} />
      </Scroller>
    ),
  };
  return (
    <BenchFrame
      driver={driver}
      picture={picture}
      holders={holders}
      prompt={
        <>
          <Instruction driver={driver} headline={headline} />
          {parts.underPrompt}
        </>
      }
      tools={
        <>
          {isPowered && parts.result}
          <Tools driver={driver} />
        </>
      }
      drawers={isDiagnosis ? [sheetDrawer, parts.menu] : [sheetDrawer, stepsDrawer, parts.menu]}
    />
  );
}
