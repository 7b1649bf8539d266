// The explorer as a page of its own. It always fits its window. Where that is small, the list of parts and the words
// about the whole open on demand, and the model makes room for them. A part's card then takes the list's place.
import { Info, ListTree, Maximize, ScanEye, TriangleAlert } from 'lucide';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';

import { Button } from '#web/shell/components/button.tsx';
import { Icon } from '#web/shell/components/icon.tsx';
import { usePart } from '#web/shell/observable.ts';

import type { ExhibitController } from '../controller.ts';
import { Controls } from '../controls.tsx';
import { ExportButtons } from '../export-buttons.tsx';
import { Omissions, useOmissions } from '../omissions.tsx';
import { Stage, useNeeds3d } from '../page-parts.tsx';
import { PartCard } from '../part-card.tsx';
import { PartList } from '../part-list.tsx';
import { isEmbedded, useWheelPassing } from './embedding.ts';

type Panel = 'parts' | 'about' | undefined;

interface PageProps {
  exhibit: ExhibitController;
  /** As against a single file. */
  isFolder: boolean;
}

function toggleFullscreen(): void {
  const change = document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  change.catch(() => undefined); // The frame then stays as it is.
}

/** Scrolls the list alone: `scrollIntoView` would move the page round a frame too. */
function returnTo(row: HTMLElement): void {
  const list = row.closest('.part-list');
  if (!list) return;
  const [inner, outer] = [row.getBoundingClientRect(), list.getBoundingClientRect()];
  list.scrollTop += Math.min(inner.top - outer.top, Math.max(0, inner.bottom - outer.bottom));
  row.focus({ preventScroll: true });
}

/** The focus goes to the card that takes the list's place, and back to that part's row. */
function useListFocus(isListAsked: boolean, selected: number): void {
  const row = useRef<HTMLElement | null>(null);
  useLayoutEffect(() => {
    if (isListAsked && selected < 0 && row.current) returnTo(row.current);
    row.current = isListAsked ? document.querySelector('.part-list .entry[aria-pressed=true]') : null;
    if (isListAsked) document.querySelector<HTMLElement>('.part-copy article')?.focus({ preventScroll: true });
  }, [isListAsked, selected]);
}

function About({ exhibit, isFolder }: PageProps): JSX.Element {
  const { headline, text, credit } = exhibit.facts;
  return (
    <div class="about" role="region" aria-label="About the exhibit" tabIndex={0}>
      <Omissions exhibit={exhibit} />
      <div class="card">
        <h2 dir="auto">{headline}</h2>
        {text && <p dir="auto">{text}</p>}
        <p class="advice">Drag to turn the model. Pick a part, in the picture or the list, to see it closely.</p>
        <ExportButtons exhibit={exhibit} hasLink={location.protocol.startsWith('http')} hasExporter={isFolder} />
        {credit && <small dir="auto">{credit}</small>}
      </div>
    </div>
  );
}

export function StandalonePage({ exhibit, isFolder }: PageProps): JSX.Element {
  const [panel, setPanel] = useState<Panel>();
  const needs3d = useNeeds3d(exhibit.stage);
  const omissions = useOmissions(exhibit);
  const isHinting = useWheelPassing();
  const { headline, text } = exhibit.facts;
  const selected = usePart(exhibit.view, (view) => view.selected);
  const isListReplaced = panel === 'parts' && selected >= 0;
  const shown = isListReplaced ? undefined : panel;
  const toggling = (name: Panel): { isPressed: boolean; onClick: () => void } => ({
    isPressed: shown === name,
    onClick() {
      if (name === 'parts' && selected >= 0) exhibit.select(-1);
      setPanel(shown === name ? undefined : name);
    },
  });
  useListFocus(panel === 'parts', selected);
  useEffect(() => {
    addEventListener('keydown', ({ key, target }) => {
      if (key !== 'Escape' || (target instanceof HTMLInputElement && target.type === 'search')) return;
      if (exhibit.view.value.selected >= 0) exhibit.select(-1);
      else setPanel(undefined);
    });
  }, []);
  return (
    <main class={isEmbedded() ? 'standalone embedded' : 'standalone'} data-panel={panel}>
      <header class="title">
        <h1 dir="auto">{headline}</h1>
        {text && <p dir="auto">{text}</p>}
      </header>
      <Stage
        stage={exhibit.stage}
        picture={undefined}
        label="The model in 3D. The list of parts does all that a click on it does."
      >
        {isHinting && <p class="glass hint">Hold Ctrl or ⌘ and scroll to zoom</p>}
      </Stage>
      <Controls exhibit={exhibit}>
        <span class="opener">
          <Button icon={ListTree} label="Parts" {...toggling('parts')} />
        </span>
      </Controls>
      <div class="tools">
        <span class="opener">
          <Button icon={omissions.length > 0 ? TriangleAlert : Info} label="About" {...toggling('about')} />
        </span>
        <Button icon={ScanEye} label="Reset view" onClick={() => exhibit.stage.scene?.resetView()} {...needs3d} />
        {isEmbedded() && document.fullscreenEnabled && (
          <Button icon={Maximize} label="Full screen" onClick={toggleFullscreen} />
        )}
      </div>
      {omissions.length > 0 && (
        <p class="first-omission">
          <Icon shape={TriangleAlert} /> <span>{omissions.join(' ')}</span>
        </p>
      )}
      <div class="panels">
        <PartList exhibit={exhibit} />
        <div class="words">
          <PartCard exhibit={exhibit} isInView replacesList={isListReplaced} />
          <About exhibit={exhibit} isFolder={isFolder} />
        </div>
      </div>
    </main>
  );
}

export function Failure({ reason }: { reason: string }): JSX.Element {
  return (
    <main class="interlude">
      <div class="panel">
        <h1>This exhibit cannot be shown</h1>
        <p class="notice bad" role="alert">
          {reason}
        </p>
      </div>
    </main>
  );
}
