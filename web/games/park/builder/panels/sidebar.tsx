import { Download, Eraser, LayoutTemplate, Link, Upload } from 'lucide';
import type { JSX } from 'preact';

import type { Draft } from '#wasm/builder.js';
import { useFilePicker } from '#web/shell/components/file-picker.tsx';
import { exportFile } from '#web/shell/editor/files.ts';
import { TabList } from '#web/shell/editor/tabs.tsx';
import { ToolButton } from '#web/shell/editor/tool-button.tsx';
import { useDialog } from '#web/shell/editor/use-dialog.ts';
import { useValue } from '#web/shell/observable.ts';

import { paths } from '../../level.ts';
import { ShareDialog } from '../../share-dialog.tsx';
import { importFile } from '../files.ts';
import type { PanelProps, Session, Tab } from '../session.ts';
import { AssetsTab } from './assets-tab.tsx';
import { SettingsTab } from './settings-tab.tsx';

const tabs: Tab[] = ['Assets', 'Map settings'];

export function openTab(session: Session, tab: Tab): void {
  session.tab.value = tab;
  if (tab === 'Map settings') session.perform('useSelect');
}

function FileActions({ session, state }: PanelProps): JSX.Element {
  const [picker, pick] = useFilePicker((file) => void importFile(session, file));
  const sharing = useDialog();
  const replacing = (replace: (draft: Draft) => void) => (): void => {
    session.act(() => {
      session.drafts.replaceDocument(replace);
    });
  };
  const isPlayable = state.blockingErrors === 0;
  return (
    <div class="file-actions" role="group" aria-label="File">
      <ToolButton spec={['Import JSON', Upload]} onClick={pick} />
      <ToolButton
        spec={['Export JSON', Download]}
        onClick={() => {
          exportFile(session);
        }}
      />
      <ToolButton spec={['Share link', Link]} onClick={sharing.open} />
      <ToolButton
        spec={['Reset map', Eraser]}
        onClick={replacing((draft) => {
          draft.perform('reset');
        })}
      />
      <ToolButton
        spec={['Load courtyard template', LayoutTemplate]}
        onClick={replacing((draft) => draft.replace(session.drafts.kind.template, 'Loaded the courtyard template'))}
      />
      {picker}
      {sharing.isOpen && (
        <ShareDialog
          what={isPlayable ? 'This map, to play or to edit.' : 'This map, to edit: it has an error that stops play.'}
          name={state.name}
          opensAt={isPlayable ? paths.free : paths.builder}
          pack={() => session.draft.packed()}
          onBack={sharing.close}
        />
      )}
    </div>
  );
}

export function Sidebar(props: PanelProps): JSX.Element {
  const { session } = props;
  const active = useValue(session.tab);
  return (
    <aside class="sidebar" aria-label="Assets and settings">
      <TabList
        label="Sidebar"
        tabs={tabs}
        active={active}
        onOpen={(tab) => {
          openTab(session, tab);
        }}
      />
      <div role="tabpanel" aria-label="Assets" hidden={active !== 'Assets'}>
        <AssetsTab {...props} />
      </div>
      <div role="tabpanel" aria-label="Map settings" hidden={active !== 'Map settings'}>
        <SettingsTab {...props} />
      </div>
      <FileActions {...props} />
    </aside>
  );
}
