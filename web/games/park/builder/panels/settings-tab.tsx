import { Blend, CircleCheck, OctagonX, SquareDashed, TriangleAlert } from 'lucide';
import type { JSX } from 'preact';

import { Icon } from '#web/shell/components/icon.tsx';
import { CardButton } from '#web/shell/editor/card-button.tsx';
import { Fields, type Gallery } from '#web/shell/editor/fields.tsx';
import { ToolButton } from '#web/shell/editor/tool-button.tsx';

import type { PanelProps } from '../session.ts';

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
  const vehicles: Gallery = ({ options, value }, onEnter) =>
    session.cards
      .filter(({ id }) => options.includes(id))
      .map((card) => (
        <CardButton
          key={card.id}
          previews={session.previews}
          card={card}
          isPressed={card.id === value}
          onPick={() => {
            onEnter(card.id);
          }}
        />
      ));
  return (
    <div class="settings-tab">
      <Fields
        key={entry.id}
        session={session}
        gallery={vehicles}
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
