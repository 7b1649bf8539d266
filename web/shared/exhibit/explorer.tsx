// The page of any exhibit.
import { ScanEye } from 'lucide';
import type { ComponentChildren, JSX } from 'preact';

import { Button } from '#web/shell/components/button.tsx';

import { Controls } from './controls.tsx';
import { Footer, Masthead, Stage, useNeeds3d } from './page-parts.tsx';
import { PartCard } from './part-card.tsx';
import { PartList } from './part-list.tsx';
import { Takeaways } from './takeaways.tsx';
import type { Tour } from './tour.ts';

/** An exhibit may add to four places of the page. */
interface ExplorerProps {
  tour: Tour;
  switches?: ComponentChildren;
  overStage?: ComponentChildren;
  beside?: ComponentChildren;
  smallPrint?: string;
}

export function Explorer({ tour, switches, overStage, beside, smallPrint }: ExplorerProps): JSX.Element {
  const { facts } = tour;
  const needs3d = useNeeds3d(tour.stage);
  return (
    <div class="gallery">
      <Masthead {...facts} />
      <main>
        <div class="centre">
          <Stage
            stage={tour.stage}
            picture={facts.picture}
            label="The model in 3D. The list of parts does all that a click on it does."
          >
            {overStage}
            <div class="stage-buttons">
              <Button icon={ScanEye} label="Reset view" onClick={() => tour.stage.scene?.resetView()} {...needs3d} />
            </div>
          </Stage>
          <Controls tour={tour}>{switches}</Controls>
        </div>
        <div class="left">
          <PartList tour={tour} />
        </div>
        <div class="right">
          <PartCard tour={tour} />
          {beside ?? <p class="card invitation">Pick a part, in the picture or the list, to read about it.</p>}
          <Takeaways tour={tour} />
        </div>
      </main>
      <Footer>
        {smallPrint} {facts.credit}
      </Footer>
    </div>
  );
}
