// The builder's page: its panels round the canvas.
import { CarFront, Files, House, Upload } from 'lucide';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';

import { Button } from '#web/shell/components/button.tsx';
import { useDroppedFile } from '#web/shell/components/file-picker.tsx';
import { hasServer } from '#web/shell/host.ts';
import { useValue } from '#web/shell/observable.ts';

import './builder.css';
import { paths } from '../level.ts';
import { PublishDialog } from '../library/publish-dialog.tsx';
import { Logo } from '../logo.tsx';
import { importFile, openSharedMap } from './files.ts';
import { builderState } from './builder-state.ts';
import { CanvasArea } from './panels/canvas-area.tsx';
import { DraftsDialog } from './panels/drafts-dialog.tsx';
import { TextField } from './panels/fields.tsx';
import { Inspector } from './panels/inspector.tsx';
import { CheckButton } from './panels/parking-check.tsx';
import { Sidebar } from './panels/sidebar.tsx';
import { StatusLine } from './panels/status-line.tsx';
import { Toolbar } from './panels/toolbar.tsx';
import { useDialog } from './panels/use-dialog.ts';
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
  const drafts = useDialog();
  const publishing = useDialog();
  const { draft } = session;
  const header = useRef<HTMLElement>(null);
  // The next thing typed is the new draft's name, and must not be taken for shortcuts.
  const askForName = (): void => {
    drafts.closeTo(() => header.current?.querySelector('input'));
  };
  return (
    <header ref={header}>
      <h1>
        <Logo /> <span>Map builder</span>
      </h1>
      <TextField
        key={session.drafts.opened.entry.id}
        label="Level name"
        value={state.name}
        onEnter={(text) => {
          session.act(() => {
            draft.enterSetting('Level name', text);
          });
        }}
      />
      <Button icon={Files} onClick={drafts.open}>
        Drafts
      </Button>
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
      {drafts.isOpen && <DraftsDialog session={session} onClose={drafts.close} onNew={askForName} />}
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
    <div class="builder">
      <Header {...panel} />
      <Sidebar {...panel} />
      <Toolbar {...panel} />
      <CanvasArea {...panel} />
      <Inspector {...panel} />
      <StatusLine {...panel} />
    </div>
  );
}

export async function openBuilder(): Promise<JSX.Element> {
  return <BuilderPage session={await loadSession()} />;
}
