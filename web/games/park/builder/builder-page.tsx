// The builder's page: its panels round the canvas.
import { CarFront, House, Upload } from 'lucide';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect } from 'preact/hooks';

import { Button } from '#web/shell/components/button.tsx';
import { useDroppedFile } from '#web/shell/components/file-picker.tsx';
import { DraftName } from '#web/shell/editor/draft-name.tsx';
import { useDialog } from '#web/shell/editor/use-dialog.ts';
import { hasServer } from '#web/shell/host.ts';
import { useValue } from '#web/shell/observable.ts';

import './builder.css';
import { paths } from '../level.ts';
import { PublishDialog } from '../library/publish-dialog.tsx';
import { Logo } from '../logo.tsx';
import { importFile, openSharedMap } from './files.ts';
import { builderState } from './builder-state.ts';
import { Inspector } from './panels/inspector.tsx';
import { MapCanvas } from './panels/map-canvas.tsx';
import { MapStatus } from './panels/map-status.tsx';
import { CheckButton } from './panels/parking-check.tsx';
import { Sidebar } from './panels/sidebar.tsx';
import { Toolbar } from './panels/toolbar.tsx';
import { loadSession, type PanelProps, type Session } from './session.ts';
import { bindShortcuts } from './shortcuts.ts';

function TestDriveButton({ session, state }: PanelProps): JSX.Element {
  return (
    <Button
      isPrimary
      icon={CarFront}
      href={paths.test}
      isDisabled={state.blockingErrors > 0}
      onClick={() => (builderState.testMap = () => new Blob([session.draft.saved()]))}
    >
      Test drive
    </Button>
  );
}

function Publishing({ onBack, ...panel }: PanelProps & { onBack: () => void }): JSX.Element {
  const { proof } = builderState;
  const overlap = panel.state.issues.find(({ kind }) => kind === 'overlap');
  if (overlap) {
    return (
      <PublishDialog name={panel.state.name} proof={undefined} onBack={onBack}>
        <p class="notice bad">{overlap.message}</p>
        <p>Props that overlap slow the game down. Move apart the ones outlined in red, and then publish it.</p>
      </PublishDialog>
    );
  }
  return (
    <PublishDialog
      name={panel.state.name}
      proof={proof?.map === panel.session.draft.saved() ? proof.packed : undefined}
      onBack={onBack}
    >
      <p>
        Every map in the library comes with a run that parks. Park this one in a test drive, as it is now, and then
        publish it.
      </p>
      <TestDriveButton {...panel} />
    </PublishDialog>
  );
}

function Header({ session, state }: PanelProps): JSX.Element {
  const publishing = useDialog();
  return (
    <header>
      <h1>
        <Logo /> <span>Map builder</span>
      </h1>
      <DraftName session={session} label="Level name" />
      <nav aria-label="Builder">
        <Button icon={House} href={paths.title}>
          Main menu
        </Button>
        <CheckButton session={session} state={state} />
        {hasServer() && (
          <Button icon={Upload} onClick={publishing.open}>
            Publish
          </Button>
        )}
        <TestDriveButton session={session} state={state} />
      </nav>
      {publishing.isOpen && <Publishing session={session} state={state} onBack={publishing.close} />}
    </header>
  );
}

function BuilderPage({ session }: { session: Session }): JSX.Element {
  const panel = { session, state: useValue(session.state) };
  useLayoutEffect(() => {
    const shown = new AbortController();
    bindShortcuts(session, shown.signal);
    return () => {
      session.commitTypedText();
      shown.abort();
    };
  }, [session]);
  useEffect(() => void openSharedMap(session), [session]);
  useDroppedFile((file) => void importFile(session, file));
  return (
    <div class="editor">
      <Header {...panel} />
      <Sidebar {...panel} />
      <Toolbar {...panel} />
      <MapCanvas {...panel} />
      <Inspector {...panel} />
      <MapStatus {...panel} />
    </div>
  );
}

export async function openBuilder(): Promise<JSX.Element> {
  return <BuilderPage session={await loadSession()} />;
}
