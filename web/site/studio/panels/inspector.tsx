import type { JSX } from 'preact';

import type { Field } from '#wasm/exhibit_studio.js';
import { Fields } from '#web/shell/editor/fields.tsx';

import type { Subject } from '../refused-words.ts';
import type { PanelProps } from '../session.ts';
import { ActionButton } from './action-button.tsx';
import { stageName } from './stage-list.tsx';
import { UnsavedNotice } from './unsaved-notice.tsx';

interface MenuProps {
  label: string;
  options: string[];
  /** An index, or else what to show while none of them applies. */
  chosen: number | string;
  onChoose: (index: number) => void;
}

/** By index, since two groups may have one name. */
function Menu({ label, options, chosen, onChoose }: MenuProps): JSX.Element {
  return (
    <label class="labelled">
      <span>{label}</span>
      <select
        class="field"
        aria-label={label}
        value={typeof chosen === 'number' ? chosen : ''}
        onChange={({ currentTarget }) => {
          onChoose(Number(currentTarget.value));
        }}
      >
        {typeof chosen === 'string' && (
          <option value="" disabled>
            {chosen}
          </option>
        )}
        {options.map((option, index) => (
          <option key={index} value={index}>
            {option}
          </option>
        ))}
      </select>
    </label>
  );
}

interface EntriesProps extends Pick<PanelProps, 'session'> {
  fields: Field[];
  subject?: Subject;
}

function Entries({ session, fields, subject }: EntriesProps): JSX.Element {
  return (
    <Fields
      session={session}
      fields={fields}
      refused={subject && session.refusedWords.of(subject)}
      onEnter={(label, text) => session.draft.enter(label, text)}
    />
  );
}

function Travel(props: PanelProps): JSX.Element {
  const { session, state } = props;
  const { stages } = session.outline;
  const selected = new Set(state.selected);
  const used = [...stages.keys()].filter((stage) => stages[stage]?.some((part) => selected.has(part)));
  return (
    <section class="travel" aria-label="Where it goes">
      <h3>Where it goes</h3>
      <p class="hint">
        Drag it or its handles in the picture
        {state.travelFields.length > 0 &&
          ', or type how far it goes across (X), up (Y) and forward (Z), in percent of the model’s size'}
        .
      </p>
      <Entries session={session} fields={state.travelFields} />
      {used.length > 0 && (
        <div class="with-button">
          <Menu
            label="Stage"
            options={[...stages.map((_, stage) => stageName(stage)), 'A new stage']}
            chosen={used.length > 1 ? 'Several' : (used[0] ?? 0)}
            onChoose={(stage) => {
              session.act((draft) => {
                draft.putInStage(stage);
              });
            }}
          />
          <ActionButton {...props} action="stayPut" />
        </div>
      )}
    </section>
  );
}

function Grouping(props: PanelProps): JSX.Element {
  const { session, state } = props;
  const { groups } = session.outline;
  const group = groups[state.sharedGroup ?? -1];
  return (
    <section aria-label="Grouping">
      {groups.length > 0 && (
        <Menu
          label="Group"
          options={groups.map(({ label }) => label)}
          chosen={state.sharedGroup ?? (state.can.ungroup ? 'Several' : 'None')}
          onChoose={(index) => {
            session.act((draft) => {
              draft.putInGroup(index);
            });
          }}
        />
      )}
      <Entries session={session} fields={state.groupFields} subject={group && `group ${group.id}`} />
      <div class="tool-grid">
        <ActionButton {...props} action="group" />
        <ActionButton {...props} action="ungroup" />
      </div>
    </section>
  );
}

function View(props: PanelProps): JSX.Element {
  const { can } = props.state;
  return (
    <section aria-label="Its view">
      <h3>Its view</h3>
      <p class="hint">
        {can.clearView
          ? 'A visitor who picks it is taken to the view that you set.'
          : 'A visitor who picks it is taken close to it. You can choose that view instead.'}
      </p>
      <div class="tool-grid">
        <ActionButton {...props} action="look" />
        <ActionButton {...props} action="setView" />
        {can.clearView && <ActionButton {...props} action="clearView" />}
      </div>
    </section>
  );
}

function Details(props: PanelProps): JSX.Element {
  const { session, state } = props;
  const isAlone = state.selected.length === 1;
  const part = session.outline.parts[state.selected[0] ?? -1];
  return (
    <>
      <Entries session={session} fields={state.wordFields} subject={part && `part ${part.name}`} />
      <div class="tool-grid">
        {!isAlone && <ActionButton {...props} action="merge" />}
        {state.can.separate && <ActionButton {...props} action="separate" />}
        {state.can.hide && <ActionButton {...props} action="hide" />}
        {state.can.show && <ActionButton {...props} action="show" />}
      </div>
      {isAlone ? [<Travel {...props} />, <Grouping {...props} />] : [<Grouping {...props} />, <Travel {...props} />]}
      {isAlone && <View {...props} />}
    </>
  );
}

function Steps({ session }: PanelProps): JSX.Element {
  return (
    <>
      {session.outline.parts.length === 1 && (
        <p class="notice">This exhibit has only one part, so nothing comes away from it.</p>
      )}
      <ol class="steps">
        <li>
          <strong>Name the parts.</strong> Pick one in the picture or the list. Only its label is needed.
        </li>
        <li>
          <strong>Tidy up.</strong> Drag a part to where it goes. Tick several to merge, group or hide them.
        </li>
        <li>
          <strong>Export.</strong> You get a page to host or embed.
        </li>
      </ol>
      <p class="hint">Drag the floor to look around. Every step is optional, and can be undone.</p>
    </>
  );
}

export function Inspector(props: PanelProps): JSX.Element {
  const { selected, selectionLabel } = props.state;
  return (
    <aside class="inspector" aria-label="Inspector">
      <header>
        <h2 dir="auto">{selected.length > 0 ? selectionLabel : 'Make it yours'}</h2>
        <ActionButton {...props} isIconOnly action="previous" />
        <ActionButton {...props} isIconOnly action="next" />
      </header>
      <UnsavedNotice session={props.session} />
      {selected.length > 0 ? <Details key={selected.join()} {...props} /> : <Steps {...props} />}
    </aside>
  );
}
