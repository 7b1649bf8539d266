import { Timer } from 'lucide';
import type { JSX } from 'preact';

import { Choice } from '#web/shell/components/choice.tsx';
import { CardButton } from '#web/shell/editor/card-button.tsx';
import { Fields } from '#web/shell/editor/fields.tsx';
import { TabList } from '#web/shell/editor/tabs.tsx';
import { ToolButton } from '#web/shell/editor/tool-button.tsx';
import { Observable, useValue } from '#web/shell/observable.ts';

import type { PanelProps } from '../session.ts';
import { ActionButton } from './action-button.tsx';
import { FileActions } from './file-actions.tsx';

const tabs = ['Pieces', 'Props', 'Track'] as const;
/** It outlasts a test drive. */
const openTab = new Observable<(typeof tabs)[number]>('Pieces');

const venues = [
  ['shop', 'Toy shop'],
  ['kitchen', 'Kitchen'],
  ['garden', 'Garden'],
] as const;

function PiecesTab(props: PanelProps): JSX.Element {
  const { session, state } = props;
  if (state.isClosed) {
    return (
      <div class="settings-tab">
        <p class="hint">
          The loop is closed. To change a piece into a jump, a loop or a boost, select it. To add more to the end,
          reopen the loop.
        </p>
        <ActionButton {...props} action="reopen" />
      </div>
    );
  }
  return (
    <div class="settings-tab">
      <Choice
        label="Venue"
        options={venues}
        value={state.venue}
        onChoose={(venue) => {
          session.act((draft) => draft.enterSetting('Venue', venue));
        }}
      />
      <div class="cards pieces">
        {session.pieceCards.map((card) => (
          <CardButton
            key={card.id}
            previews={session.previews}
            card={card}
            onAim={(isAimedAt) => {
              session.updateView((draft) => {
                draft.offer(isAimedAt ? card.id : '');
              });
            }}
            onPick={() => {
              session.act((draft) => {
                draft.extend(card.id);
              });
            }}
          />
        ))}
      </div>
    </div>
  );
}

function PropsTab({ session, state }: PanelProps): JSX.Element {
  return (
    <div class="settings-tab">
      <div class="cards">
        {session.module.propCards(session.draft).map((card) => (
          <CardButton
            key={card.id}
            isDraggable
            previews={session.previews}
            card={card}
            isPressed={card.id === state.carried}
            onPick={() => {
              session.act((draft) => {
                draft.useProp(card.id);
              });
            }}
          />
        ))}
      </div>
    </div>
  );
}

function TrackTab(props: PanelProps): JSX.Element {
  const { session, state } = props;
  const { entry, draft } = session.drafts.opened;
  return (
    <div class="settings-tab">
      <Fields
        key={entry.id}
        session={session}
        fields={state.settings.filter(({ label }) => label !== 'Track name')}
        onEnter={(label, text) => draft.enterSetting(label, text)}
      />
      <p class="hint">Medals follow from one lap’s time: your own, or the rival’s in “Can it be driven?”.</p>
      <ToolButton
        spec={['Drive a timed lap', Timer]}
        isDisabled={!state.isClosed}
        onClick={() => {
          session.startDriving('trial');
        }}
      />
      {state.hasMedals && <ActionButton {...props} action="clearMedals" />}
    </div>
  );
}

export function Sidebar(props: PanelProps): JSX.Element {
  const active = useValue(openTab);
  const Panel = { Pieces: PiecesTab, Props: PropsTab, Track: TrackTab }[active];
  return (
    <aside class="sidebar" aria-label="Pieces, props and settings">
      <TabList label="Sidebar" tabs={tabs} active={active} onOpen={(tab) => (openTab.value = tab)} />
      <div key={active} role="tabpanel" aria-label={active}>
        <Panel {...props} />
      </div>
      <FileActions {...props} />
    </aside>
  );
}
