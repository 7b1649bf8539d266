// The page of any bench: the picture fills the window, and a few small panels float at its edges.
import { Cpu, ScanEye, Thermometer } from 'lucide';
import type { ComponentChildren, JSX } from 'preact';

import { Stage } from '#web/shared/exhibit/page-parts.tsx';
import { Button } from '#web/shell/components/button.tsx';
import { useValue } from '#web/shell/observable.ts';
import type { Picture } from '#web/shell/page-data.ts';

import { HeatLegend } from '../displays.tsx';
import { Drawer, DrawerButton, type DrawerFacts } from './drawers.tsx';
import type { BenchDriver } from './driver.ts';
import { useKeptFocus } from './kept-focus.ts';
import { KeyHint, PartsList } from './parts-list.tsx';
import { RunReadout } from './run-readout.tsx';

function ViewButtons({ driver }: { driver: BenchDriver }): JSX.Element {
  const showsHeat = useValue(driver.showsHeat);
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
        />
        <Button icon={ScanEye} label="Reset view" onClick={() => driver.stage.scene?.view.resetView()} />
      </div>
    </>
  );
}

function Message({ driver }: { driver: BenchDriver }): JSX.Element {
  const { text, isRefusal, count } = useValue(driver.message);
  return (
    <p class="message" role="status" aria-label="Messages">
      {text && (
        <span key={count} class={isRefusal ? 'glass refusal' : 'glass'}>
          {text}
        </span>
      )}
    </p>
  );
}

interface FrameProps {
  driver: BenchDriver;
  picture?: Picture;
  /** The page's heading, and what to do now. Whatever has the class "gesture" shows only where there is 3D. */
  prompt: ComponentChildren;
  /** The few buttons that are always at hand. */
  tools: ComponentChildren;
  /** Besides the parts list. */
  drawers: DrawerFacts[];
  /** In a party, who else has each part in hand. */
  holders?: Map<number, JSX.Element>;
}

export function BenchFrame({ driver, picture, prompt, tools, drawers, holders }: FrameProps): JSX.Element {
  const { phase } = useValue(driver.stage.state);
  const { isPowered } = useValue(driver.viewState);
  useValue(driver.drawer); // So that the focus is looked after when one closes.
  const isDocked = phase === 'absent' || phase === 'asking';
  const parts = { name: 'Parts', icon: Cpu, content: <PartsList driver={driver} holders={holders} /> };
  return (
    <main class="bench" data-phase={phase} onFocusIn={useKeptFocus()}>
      <div class="side">
        <section class="prompt card" aria-label="Instruction">
          <div class="scroller" tabIndex={0}>
            {prompt}
            {phase === 'working' && <KeyHint driver={driver} />}
            <RunReadout run={driver.run} />
          </div>
        </section>
        <Message driver={driver} />
        <div class="tools">{tools}</div>
      </div>
      {!isPowered && <Drawer {...parts} open={driver.drawer} isDocked={isDocked} />}
      <nav aria-label="Panels">
        {(isDocked || isPowered ? drawers : [parts, ...drawers]).map((drawer) => (
          <DrawerButton key={drawer.name} {...drawer} open={driver.drawer} />
        ))}
      </nav>
      <div class="drawers">
        {drawers.map((drawer) => (
          <Drawer key={drawer.name} {...drawer} open={driver.drawer} />
        ))}
      </div>
      <Stage stage={driver.stage} picture={picture} label="The bench in 3D. The parts list does all that it does.">
        {phase === 'working' && <ViewButtons driver={driver} />}
      </Stage>
    </main>
  );
}
