import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';

import type { Selection } from '#wasm/builder.js';
import { Fields, Tick } from '#web/shell/editor/fields.tsx';

import type { PanelProps } from '../session.ts';
import { ActionButton, layerActions } from './action-button.tsx';
import { useRows } from './rows.ts';

function SceneItemChooser(props: PanelProps): JSX.Element {
  const { session, state } = props;
  const rows = useRows(props);
  const options = useMemo(
    () => (
      <>
        {rows.map(({ id, label, isHidden }) => (
          <option key={id} value={id}>{`${label} · ${id}${isHidden ? ' (hidden)' : ''}`}</option>
        ))}
      </>
    ),
    [rows],
  );
  const chosen = state.selection?.row;
  return (
    <label class="labelled">
      <span>Scene item</span>
      <select
        class="field"
        aria-label="Scene item"
        value={chosen?.id ?? ''}
        onChange={({ currentTarget }) => {
          session.act((draft) => {
            draft.select(currentTarget.value);
          });
        }}
      >
        <option value="">{chosen?.id === '' ? chosen.label : 'None'}</option>
        {options}
      </select>
    </label>
  );
}

function Details({ selection: { row, fields }, ...props }: PanelProps & { selection: Selection }): JSX.Element {
  const { session } = props;
  const { draft } = session;
  return (
    <>
      <header>
        <h2>{row.label}</h2>
        {row.id && <p class="hint">{row.id}</p>}
      </header>
      <Fields
        key={row.id}
        session={session}
        fields={fields}
        isDisabled={row.isLocked}
        onEnter={(label, text) => {
          draft.enter(row.id, label, text);
        }}
      />
      <section>
        <Tick
          label="Lock in editor"
          isOn={row.isLocked}
          onToggle={() => {
            session.perform('lock');
          }}
        />
        <Tick
          label="Hide in editor"
          isOn={row.isHidden}
          onToggle={() => {
            session.perform('hide');
          }}
        />
      </section>
      <section class="tool-grid" aria-label="Layer">
        {layerActions.map((action) => (
          <ActionButton key={action} {...props} action={action} />
        ))}
      </section>
      <section class="tool-grid">
        <ActionButton {...props} action="duplicate" />
        <ActionButton {...props} action="delete" />
        <ActionButton {...props} action="carry" />
      </section>
    </>
  );
}

export function Inspector(props: PanelProps): JSX.Element {
  const { selection } = props.state;
  return (
    <aside class="inspector" aria-label="Inspector">
      <SceneItemChooser {...props} />
      {selection ? (
        <Details {...props} selection={selection} />
      ) : (
        <p class="hint">Click something on the map to inspect it. Hold Shift to click or box in several.</p>
      )}
    </aside>
  );
}
