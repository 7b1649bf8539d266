// The track editor's page: its panels round the canvas, or a test drive in their place.
import { ArrowLeft, Bot, CarFront } from 'lucide';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';

import { Button } from '#web/shell/components/button.tsx';
import { useDroppedFile } from '#web/shell/components/file-picker.tsx';
import { counted } from '#web/shell/counted.ts';
import { DraftName } from '#web/shell/editor/draft-name.tsx';
import { StatusLine } from '#web/shell/editor/status-line.tsx';
import { useValue } from '#web/shell/observable.ts';

import { shopPath } from '../places.ts';
import { importFile, openLinkedTrack } from './links.ts';
import { Inspector } from './panels/inspector.tsx';
import { RaceButton } from './panels/race-button.tsx';
import { Sidebar } from './panels/sidebar.tsx';
import { Toolbar } from './panels/toolbar.tsx';
import { TrackCanvas } from './panels/track-canvas.tsx';
import type { PanelProps, Session } from './session.ts';
import { bindShortcuts } from './shortcuts.ts';
import { TestDrive } from './test-drive.tsx';

function Header({ session, state }: PanelProps): JSX.Element {
  return (
    <header>
      <h1>
        <span>RC</span> <span>Track editor</span>
      </h1>
      <DraftName session={session} label="Track name" />
      <nav aria-label="Editor">
        <Button icon={ArrowLeft} href={shopPath}>
          <span class="optional">Main menu</span>
        </Button>
        <Button
          icon={Bot}
          isDisabled={!state.isClosed}
          onClick={() => {
            session.perform('check');
          }}
        >
          Can it be driven?
        </Button>
        <Button
          icon={CarFront}
          onClick={() => {
            session.startDriving('free');
          }}
        >
          Test drive
        </Button>
        <RaceButton session={session} state={state} />
      </nav>
    </header>
  );
}

function Workspace({ session }: { session: Session }): JSX.Element {
  const state = useValue(session.state);
  const panel = { session, state };
  /** On a phone the inspector and the sidebar take turns. */
  const [showsDetails, setShowsDetails] = useState(false);
  useLayoutEffect(() => {
    const shown = new AbortController();
    bindShortcuts(session, shown.signal);
    addEventListener('hashchange', () => void openLinkedTrack(session), shown);
    void openLinkedTrack(session);
    return () => {
      shown.abort();
    };
  }, [session]);
  useDroppedFile((file) => void importFile(session, file));
  return (
    <div class="editor track-editor" data-details={showsDetails}>
      <Header {...panel} />
      <Sidebar {...panel} />
      <Toolbar {...panel} showsDetails={showsDetails} onDetails={setShowsDetails} />
      <TrackCanvas {...panel} />
      <Inspector {...panel} />
      <StatusLine session={session} prompt="Every change is saved as a draft.">
        <span class="counts">
          {Math.round(state.lengthMetres)} m · {counted(state.pieces, 'piece')} · {counted(state.props, 'prop')}
        </span>
      </StatusLine>
    </div>
  );
}

export function EditorPage({ session }: { session: Session }): JSX.Element {
  const driver = useValue(session.driver);
  return driver ? <TestDrive session={session} driver={driver} /> : <Workspace session={session} />;
}
