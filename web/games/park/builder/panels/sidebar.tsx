import { Download, Eraser, LayoutTemplate, Link, Upload } from 'lucide';
import type { JSX } from 'preact';

import type { Draft } from '#wasm/builder.js';
import { useFilePicker } from '#web/shell/components/file-picker.tsx';
import { useValue } from '#web/shell/observable.ts';

import { paths } from '../../level.ts';
import { ShareDialog } from '../../share-dialog.tsx';

import { exportFile, importFile } from '../files.ts';
import { template } from '../draft-list.ts';
import type { PanelProps, Session, Tab } from '../session.ts';
import { ToolButton } from './action-button.tsx';
import { AssetsTab } from './assets-tab.tsx';
import { SettingsTab } from './settings-tab.tsx';
import { useDialog } from './use-dialog.ts';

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
      session.drafts.replaceMap(replace);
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
        onClick={replacing((draft) => draft.replace(template, 'Loaded the courtyard template'))}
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
  const onKeyDown = (event: KeyboardEvent & { currentTarget: HTMLElement }): void => {
    const at = tabs.indexOf(active);
    const goals: Partial<Record<string, number>> = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 };
    const goal = goals[event.key];
    const tab = goal === undefined ? undefined : tabs.at(goal % tabs.length);
    if (!tab) return;
    event.preventDefault();
    openTab(session, tab);
    event.currentTarget.querySelectorAll('button')[tabs.indexOf(tab)]?.focus();
  };
  return (
    <aside class="sidebar" aria-label="Assets and settings">
      <div role="tablist" aria-label="Sidebar" onKeyDown={onKeyDown}>
        {tabs.map((tab) => (
          <button
            key={tab}
            type="button"
            role="tab"
            aria-selected={tab === active}
            tabIndex={tab === active ? 0 : -1}
            onClick={() => {
              openTab(session, tab);
            }}
          >
            {tab}
          </button>
        ))}
      </div>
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
