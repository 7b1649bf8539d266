// The PC's exhibit: any exhibit's page, with a spec sheet, heat and a power switch.
import { Hammer, Power, Thermometer } from 'lucide';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';

import { Explorer } from '#web/shared/exhibit/explorer.tsx';
import type { ExhibitFacts } from '#web/shared/exhibit/facts.ts';
import { useNeeds3d } from '#web/shared/exhibit/page-parts.tsx';
import type { ExhibitController } from '#web/shared/exhibit/controller.ts';
import { Button } from '#web/shell/components/button.tsx';
import { prefersReducedMotion } from '#web/shell/device.ts';
import { useValue } from '#web/shell/observable.ts';

import { playGoodBoot } from './beeps.ts';
import { bootLineMs, BootScreen, HeatLegend } from './displays.tsx';
import { Sheet, type SheetRow, type Slots, smallPrint } from './sheet.tsx';
import type { Switches } from './switches.ts';

export interface PcFacts extends ExhibitFacts {
  sheet: Slots;
}

const lingerMs = 1600;
const fadeMs = 400;
const stillMs = 3000;

function PassingBootScreen({ lines }: { lines: string[] }): JSX.Element | null {
  const [isOver, setOver] = useState(false);
  const fadesAtMs = lines.length * bootLineMs + lingerMs;
  useEffect(() => {
    const timer = setTimeout(setOver, prefersReducedMotion.value ? stillMs : fadesAtMs + fadeMs, true);
    return () => {
      clearTimeout(timer);
    };
  }, []);
  return isOver ? null : <BootScreen lines={lines} fadesAtMs={fadesAtMs} />;
}

function PartRow({ exhibit, row }: { exhibit: ExhibitController; row: SheetRow }): JSX.Element {
  const { selected, highlighted } = useValue(exhibit.view);
  const parts = row.parts.map((name) => exhibit.contents.parts.findIndex((entry) => entry.name === name));
  const [first = -1] = parts;
  const isSelected = parts.includes(selected);
  return (
    <button
      type="button"
      class={parts.includes(highlighted) ? 'entry highlighted' : 'entry'}
      aria-pressed={isSelected}
      onClick={() => {
        exhibit.select(isSelected ? -1 : first);
      }}
      {...exhibit.highlighting(first)}
    >
      {row.cells}
    </button>
  );
}

export function PcExplorer({
  exhibit,
  switches,
  sheet,
}: {
  exhibit: ExhibitController;
  switches: Switches;
  sheet: Slots;
}): JSX.Element {
  const showsHeat = useValue(switches.heat);
  const isPowered = useValue(switches.power);
  const needs3d = useNeeds3d(exhibit.stage);
  const { scene } = exhibit.stage;
  const module = scene && 'showHeatOn' in scene.viewport.module ? scene.viewport.module : undefined;
  // A link may have set either before there was any 3D.
  useLayoutEffect(() => {
    if (scene) module?.showHeatOn(scene.viewer, showsHeat);
    scene?.viewer.setPower(isPowered);
  }, [scene, showsHeat, isPowered]);
  const toggleHeat = (): void => {
    switches.heat.value = !showsHeat;
  };
  const togglePower = (): void => {
    switches.power.value = !isPowered;
    if (!isPowered) playGoodBoot();
  };
  return (
    <Explorer
      exhibit={exhibit}
      smallPrint={smallPrint}
      switches={
        <>
          <Button icon={Power} isPressed={isPowered} onClick={togglePower} {...needs3d}>
            Power on
          </Button>
          <Button icon={Thermometer} isPressed={showsHeat} onClick={toggleHeat} {...needs3d}>
            Heat
          </Button>
        </>
      }
      overStage={
        <>
          {module && isPowered && <PassingBootScreen lines={module.shippedBootLines()} />}
          {module && showsHeat && <HeatLegend legend={module.legendOf('', false, false)} />}
        </>
      }
      beside={
        <Sheet slots={sheet} row={(row) => <PartRow exhibit={exhibit} row={row} />}>
          <Button isPrimary icon={Hammer} href="pc/build">
            Build it yourself
          </Button>
        </Sheet>
      }
    />
  );
}
