// The bench and all that is round it, alone or in a party.
import { ListChecks, ScanEye, Thermometer } from 'lucide';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';

import { Stage, useNeeds3d } from '#web/shared/exhibit/page-parts.tsx';
import { Button } from '#web/shell/components/button.tsx';
import { useValue } from '#web/shell/observable.ts';
import type { Picture } from '#web/shell/page-data.ts';

import { BootScreen, HeatLegend } from '../displays.tsx';
import type { BenchDriver } from './bench-driver.ts';
import { Clues, Steps } from './panels.tsx';
import { Shop } from './shop.tsx';
import { Instruction, Message, Moves, Tray } from './work.tsx';

export interface BuildFacts {
  picture?: Picture;
}

function Overlays({ driver }: { driver: BenchDriver }): JSX.Element {
  useValue(driver.viewState); // The legend follows the picks.
  const showsHeat = useValue(driver.showsHeat);
  const needs3d = useNeeds3d(driver.stage);
  const { scene } = driver.stage;
  return (
    <>
      {scene && showsHeat && <HeatLegend legend={scene.legend()} />}
      <div class="stage-buttons">
        <Button
          icon={Thermometer}
          label="Heat"
          isPressed={showsHeat}
          onClick={() => (driver.showsHeat.value = !showsHeat)}
          {...needs3d}
        />
        <Button icon={ScanEye} label="Reset view" onClick={() => scene?.view.resetView()} {...needs3d} />
      </div>
    </>
  );
}

interface BenchProps extends BuildFacts {
  driver: BenchDriver;
  holders?: Map<number, JSX.Element>;
  overTray: ComponentChildren;
  underSteps?: ComponentChildren;
  /** Once the machine has booted. */
  result?: ComponentChildren;
  overSheet: ComponentChildren;
  underSheet?: ComponentChildren;
}

export function Bench({ driver, picture, holders, ...parts }: BenchProps): JSX.Element {
  const { sheet, steps } = useValue(driver.state);
  const viewState = useValue(driver.viewState);
  const [isSheetRaised, raiseSheet] = useState(false);
  const toggleSheet = (): void => {
    if (isSheetRaised) document.querySelector<HTMLElement>('.sheet-opener button')?.focus();
    raiseSheet(!isSheetRaised);
  };
  return (
    <main>
      <div class="left">
        {parts.overTray}
        {viewState.isPowered ? (
          <BootScreen lines={driver.module.bootLinesOf(viewState)} />
        ) : (
          <Tray driver={driver} holders={holders} />
        )}
        {!viewState.isDiagnosis && <Steps lines={steps} />}
        {parts.underSteps}
      </div>
      <div class="centre">
        <Instruction driver={driver} />
        {viewState.isDiagnosis && <Clues driver={driver} />}
        <Stage
          stage={driver.stage}
          picture={picture}
          label="The case and the bench in 3D. The tray and its buttons do all that it does."
        >
          <Overlays driver={driver} />
        </Stage>
        <section class="work card" aria-label="Work">
          <Message driver={driver} />
          <Moves driver={driver} />
          {viewState.isPowered && parts.result}
        </section>
      </div>
      <div class="right">
        {parts.overSheet}
        <div class="sheet-opener">
          <Button icon={ListChecks} isPressed={isSheetRaised} onClick={toggleSheet}>
            Spec sheet: {sheet.total}, {sheet.word}
          </Button>
        </div>
        <Shop driver={driver} isRaised={isSheetRaised} onLower={toggleSheet}>
          {parts.underSheet}
        </Shop>
      </div>
    </main>
  );
}
