// The studio's page: its panels round the canvas, or the drop area alone until there is a model.
import { ArrowLeft, Download, Eye, FolderOpen } from 'lucide';
import type { JSX } from 'preact';
import { useCallback, useLayoutEffect, useState } from 'preact/hooks';

import { Button } from '#web/shell/components/button.tsx';
import { counted } from '#web/shell/counted.ts';
import { DraftName } from '#web/shell/editor/draft-name.tsx';
import { StatusLine } from '#web/shell/editor/status-line.tsx';
import { useDialog } from '#web/shell/editor/use-dialog.ts';
import { useValue } from '#web/shell/observable.ts';

import { ExplodeBar } from './panels/explode-bar.tsx';
import { ExportDialog } from './panels/export-dialog.tsx';
import { useModelDrop, useModelPicker } from './panels/giving.tsx';
import { Inspector } from './panels/inspector.tsx';
import { ModelCanvas } from './panels/model-canvas.tsx';
import { Preview } from './panels/preview.tsx';
import { Sidebar } from './panels/sidebar.tsx';
import { type SmallPanel, Toolbar } from './panels/toolbar.tsx';
import type { PanelProps, Session } from './session.ts';
import { bindShortcuts } from './shortcuts.ts';

function ExhibitButtons({ session, state }: PanelProps): JSX.Element {
  const [picker, pick] = useModelPicker(session);
  const exporting = useDialog();
  return (
    <>
      <Button icon={FolderOpen} onClick={pick}>
        <span class="optional">Open a model</span>
      </Button>
      {picker}
      <Button
        icon={Eye}
        isPressed={state.isPreviewing}
        onClick={() => {
          session.perform('preview');
        }}
      >
        Preview
      </Button>
      <Button isPrimary icon={Download} onClick={exporting.open}>
        Export
      </Button>
      {exporting.isOpen && <ExportDialog session={session} onClose={exporting.close} />}
    </>
  );
}

function Panels({ small, onSmall, ...panel }: Parameters<typeof Toolbar>[0]): JSX.Element {
  const { session, state } = panel;
  const { parts, stages } = session.outline;
  const showDetails = useCallback(() => {
    onSmall('details');
  }, [onSmall]);
  return (
    <>
      {!state.isPreviewing && <Toolbar {...panel} small={small} onSmall={onSmall} />}
      <ExplodeBar {...panel} />
      {!state.isPreviewing && <Sidebar {...panel} onPick={showDetails} />}
      {state.isPreviewing ? <Preview {...panel} /> : <Inspector {...panel} />}
      <StatusLine session={session} prompt="Pick a part to name it, or drag it to where it goes.">
        <span class="counts">
          {counted(parts.length, 'part')} · {counted(stages.length, 'stage')}
        </span>
      </StatusLine>
    </>
  );
}

export function Workspace({ session }: { session: Session }): JSX.Element {
  const state = useValue(session.state);
  const model = useValue(session.models.state);
  const panel = { session, state };
  const [small, setSmall] = useState<SmallPanel>('list');
  const isDropNear = useModelDrop(session);
  useLayoutEffect(() => {
    const shown = new AbortController();
    bindShortcuts(session, shown.signal);
    return () => {
      shown.abort();
    };
  }, [session]);
  useLayoutEffect(() => {
    // Whoever picks a part in the picture wants its details, and whoever ticks or steps through the list does not.
    if (document.activeElement === session.graphics.canvas) setSmall(state.selected.length > 0 ? 'details' : 'list');
  }, [state.selected.join()]);
  return (
    <div
      class="editor studio"
      data-phase={model.phase}
      data-small={small}
      data-previewing={state.isPreviewing || undefined}
      data-drop-near={isDropNear || undefined}
    >
      <header>
        <h1>
          <span>Studio</span> <span>Exploded views</span>
        </h1>
        <DraftName session={session} label="Exhibit name" refused={session.refusedWords.of('page')} />
        <nav aria-label="Studio">
          <Button icon={ArrowLeft} href="./">
            <span class="optional">Tinkeryard</span>
          </Button>
          {model.phase === 'shown' && <ExhibitButtons {...panel} />}
        </nav>
      </header>
      <ModelCanvas session={session} model={model} />
      {model.phase === 'shown' && <Panels {...panel} small={small} onSmall={setSmall} />}
    </div>
  );
}
