import type { JSX } from 'preact';

import { Fields } from '#web/shell/editor/fields.tsx';
import { TabList } from '#web/shell/editor/tabs.tsx';
import { Observable, useValue } from '#web/shell/observable.ts';

import { lacksFiles } from '../files/missing.ts';
import type { PanelProps } from '../session.ts';
import { ActionButton } from './action-button.tsx';
import { AddFilesButton } from './giving.tsx';
import { ModelNotes } from './model-notes.tsx';
import { PartList, type PartListProps } from './part-list.tsx';
import { StageList } from './stage-list.tsx';

const tabs = ['Parts', 'Stages', 'Page'] as const;
/** It outlasts a preview. */
const openTab = new Observable<(typeof tabs)[number]>('Parts');

function PageTab(props: PanelProps): JSX.Element {
  const { session, state } = props;
  const { entry, draft } = session.drafts.opened;
  const model = session.models.state.value;
  return (
    <div class="settings-tab">
      <Fields
        key={entry.id}
        session={session}
        fields={state.pageFields}
        refused={session.refusedWords.of('page')}
        onEnter={(label, text) => draft.enter(label, text)}
      />
      <p class="hint">If the model is someone else’s work, name them and its licence in the credit.</p>
      <h2>Lying on its side?</h2>
      <p class="hint">Models from CAD often are. Turning it arranges the parts afresh.</p>
      <ActionButton {...props} action="turnOver" />
      <h2>Opening view</h2>
      <p class="hint">Turn the model to the side that visitors should see first.</p>
      <ActionButton {...props} action="setOpeningView" />
      {state.can.clearOpeningView && <ActionButton {...props} action="clearOpeningView" />}
      {model.phase === 'shown' && model.omissions.length + model.notes.length > 0 && (
        <>
          <h2>About this model</h2>
          <ModelNotes {...model} />
          {lacksFiles(model.omissions) && <AddFilesButton session={session} />}
        </>
      )}
    </div>
  );
}

export function Sidebar(props: PartListProps): JSX.Element {
  const active = useValue(openTab);
  const Panel = { Parts: PartList, Stages: StageList, Page: PageTab }[active];
  const open = (tab: (typeof tabs)[number]): void => {
    props.session.commitTypedText();
    openTab.value = tab;
  };
  return (
    <aside class="sidebar" aria-label="Parts, stages and page">
      <TabList label="Sidebar" tabs={tabs} active={active} onOpen={open} />
      <div key={active} role="tabpanel" aria-label={active}>
        <Panel {...props} />
      </div>
    </aside>
  );
}
