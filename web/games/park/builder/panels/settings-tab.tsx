import { Blend, CircleCheck, OctagonX, SquareDashed, TriangleAlert } from 'lucide';
import type { JSX } from 'preact';

import { Icon } from '#web/shell/components/icon.tsx';

import type { PanelProps } from '../session.ts';
import { ToolButton } from './action-button.tsx';
import { Fields } from './fields.tsx';

const issueStyles = {
  error: { name: 'Error', shape: OctagonX, tone: 'bad' },
  overlap: { name: 'Overlap', shape: Blend, tone: 'bad' },
  advisory: { name: 'Advisory', shape: TriangleAlert, tone: 'doubtful' },
};

function Validation({ session, state }: PanelProps): JSX.Element {
  const unlisted = state.blockingErrors + state.overlaps + state.advisories - state.issues.length;
  return (
    <section class="validation" aria-labelledby="validation">
      <h2 id="validation" class="eyebrow">
        Level validation
      </h2>
      {state.issues.length === 0 && (
        <p class="issue">
          <Icon shape={CircleCheck} class="good" /> No errors or advisories.
        </p>
      )}
      {state.overlaps > 0 && <p class="hint">A map with an overlap can be driven, but not published.</p>}
      <ul>
        {state.issues.map(({ message, itemId, kind }) => {
          const { name, shape, tone } = issueStyles[kind];
          const content = (
            <>
              <Icon shape={shape} class={tone} />
              <span>
                <strong>{name}:</strong> {message}
              </span>
            </>
          );
          const focus = (): void => {
            session.act((draft) => {
              draft.focus(itemId);
            });
          };
          return (
            <li key={message}>
              {itemId ? (
                <button type="button" class="issue" onClick={focus}>
                  {content}
                </button>
              ) : (
                <p class="issue">{content}</p>
              )}
            </li>
          );
        })}
      </ul>
      {unlisted > 0 && <p class="hint">And {unlisted} more.</p>}
    </section>
  );
}

export function SettingsTab(props: PanelProps): JSX.Element {
  const { session, state } = props;
  const { entry, draft } = session.drafts.opened;
  return (
    <div class="settings-tab">
      <Fields
        key={entry.id}
        session={session}
        fields={state.settings.filter(({ label }) => label !== 'Level name')}
        onEnter={(label, text) => {
          draft.enterSetting(label, text);
        }}
      />
      <ToolButton
        spec={[state.hasZone ? 'Edit playable zone' : 'Add playable zone', SquareDashed]}
        onClick={() => {
          session.perform('zone');
        }}
      />
      <Validation {...props} />
    </div>
  );
}
