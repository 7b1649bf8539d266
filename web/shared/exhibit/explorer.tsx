// The page of any exhibit.
import { Boxes, ScanEye } from 'lucide';
import type { ComponentChildren, JSX } from 'preact';

import { Button } from '#web/shell/components/button.tsx';

import type { ExhibitController } from './controller.ts';
import { Controls } from './controls.tsx';
import { ExportButtons } from './export-buttons.tsx';
import { Footer, Masthead, Stage, useNeeds3d } from './page-parts.tsx';
import { PartCard } from './part-card.tsx';
import { PartList } from './part-list.tsx';

/** An exhibit may add to five places of the page. */
interface ExplorerProps {
  exhibit: ExhibitController;
  switches?: ComponentChildren;
  overStage?: ComponentChildren;
  beside?: ComponentChildren;
  notices?: ComponentChildren;
  smallPrint?: string;
}

export function Explorer({ exhibit, switches, overStage, beside, notices, smallPrint }: ExplorerProps): JSX.Element {
  const { facts } = exhibit;
  const needs3d = useNeeds3d(exhibit.stage);
  return (
    <div class="gallery explorer">
      <Masthead {...facts} />
      <main>
        <div class="centre">
          <Stage
            stage={exhibit.stage}
            picture={facts.picture}
            label="The model in 3D. The list of parts does all that a click on it does."
          >
            {overStage}
            <div class="stage-buttons">
              <Button icon={ScanEye} label="Reset view" onClick={() => exhibit.stage.scene?.resetView()} {...needs3d} />
            </div>
          </Stage>
          <Controls exhibit={exhibit}>{switches}</Controls>
        </div>
        <div class="left">
          <PartList exhibit={exhibit} />
        </div>
        <div class="right">
          <PartCard exhibit={exhibit} />
          {beside ?? <p class="card invitation">Pick a part, in the picture or the list, to read about it.</p>}
          {notices}
          <ExportButtons exhibit={exhibit} />
          <Button icon={Boxes} href="studio">
            Explode your own model
          </Button>
        </div>
      </main>
      <Footer>{[smallPrint, facts.credit].filter(Boolean).join(' ')}</Footer>
    </div>
  );
}
