// The build game's page.
import { ListChecks, ScanEye, Thermometer } from 'lucide';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';

import type { Picture } from '#web/shell/page-data.ts';
import { Footer, Masthead, Stage, useNeeds3d } from '#web/shared/exhibit/page-parts.tsx';
import { Button } from '#web/shell/components/button.tsx';
import { useValue } from '#web/shell/observable.ts';

import { BootScreen, HeatLegend } from '../displays.tsx';
import { smallPrint } from '../sheet.tsx';
import { BestList } from './best-list.tsx';
import { Brief, Clues, FromLink, GoBack, Setup, Steps } from './panels.tsx';
import { Shop } from './shop.tsx';
import { Instruction, Message, Moves, Result, Tray } from './work.tsx';
import { chosenOf, type Driver } from './driver.ts';

export interface BuildFacts {
  picture?: Picture;
}

export const buildHeading = {
  headline: 'Build a PC',
  text: 'Pick a part from the tray. Then press Place, click its slot, or drag it in.',
  also: { text: 'Explore the parts', href: 'pc' },
};

function Overlays({ driver }: { driver: Driver }): JSX.Element {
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

export function BuildPage({ driver, picture }: BuildFacts & { driver: Driver }): JSX.Element {
  const { modes, sheet, steps } = useValue(driver.state);
  const viewState = useValue(driver.viewState);
  const [isSheetRaised, raiseSheet] = useState(false);
  const toggleSheet = (): void => {
    if (isSheetRaised) document.querySelector<HTMLElement>('.sheet-opener button')?.focus();
    raiseSheet(!isSheetRaised);
  };
  return (
    <div class="gallery build">
      <Masthead {...buildHeading} />
      <main>
        <div class="left">
          <Setup driver={driver} />
          {viewState.isPowered ? <BootScreen lines={driver.module.bootLinesOf(viewState)} /> : <Tray driver={driver} />}
          {!viewState.isDiagnosis && <Steps lines={steps} />}
          <BestList driver={driver} />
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
            {viewState.isPowered && <Result driver={driver} />}
          </section>
        </div>
        <div class="right">
          {chosenOf(modes)?.id === 'brief' && <Brief driver={driver} />}
          <FromLink driver={driver} />
          <GoBack driver={driver} />
          <div class="sheet-opener">
            <Button icon={ListChecks} isPressed={isSheetRaised} onClick={toggleSheet}>
              Spec sheet: {sheet.total}, {sheet.word}
            </Button>
          </div>
          <Shop driver={driver} isRaised={isSheetRaised} onLower={toggleSheet} />
        </div>
      </main>
      <Footer>{smallPrint}</Footer>
    </div>
  );
}
