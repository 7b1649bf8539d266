import { OctagonX } from 'lucide';
import type { JSX } from 'preact';

import type { Selection } from '#wasm/track_editor.js';
import { Icon } from '#web/shell/components/icon.tsx';
import { Fields } from '#web/shell/editor/fields.tsx';

import type { PanelProps } from '../session.ts';
import { ActionButton } from './action-button.tsx';

function Faults({ session, state }: PanelProps): JSX.Element {
  return (
    <section aria-label="Faults">
      <strong>Mend these to publish</strong>
      <ul>
        {state.faults.map(({ advice, pieces }, group) => (
          <li key={advice}>
            <button
              type="button"
              class="issue"
              onClick={() => {
                session.act((draft) => {
                  draft.showFault(group);
                });
              }}
            >
              <Icon shape={OctagonX} class="bad" />
              <span>
                {advice} <u>{pieces > 1 ? `Show each of ${String(pieces)} pieces` : 'Show where'}</u>
              </span>
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}

function Details({ selection, ...props }: PanelProps & { selection: Selection }): JSX.Element {
  const { draft } = props.session;
  return (
    <>
      <Fields
        key={selection.label}
        session={props.session}
        fields={selection.fields}
        onEnter={(label, text) => {
          draft.enter(label, text);
        }}
      />
      <section class="tool-grid">
        <ActionButton {...props} action="raise" />
        <ActionButton {...props} action="lower" />
        <ActionButton {...props} action="turnLeft" />
        <ActionButton {...props} action="turnRight" />
        {selection.isPoint && <ActionButton {...props} action="insert" />}
        <ActionButton {...props} action="delete" />
      </section>
    </>
  );
}

function Steps({ state }: PanelProps): JSX.Element {
  const step = (state.pieces > 1 ? 1 : 0) + (state.isClosed ? 1 : 0);
  const hasFaults = state.faults.length > 0;
  const steps = [
    ['Build.', 'Pick pieces to add them to the end.'],
    ['Close the loop.', 'It finds its own way back.'],
    ...(hasFaults ? [['Mend the faults.', 'A track with faults cannot be published.']] : []),
    ['Race it.', 'Rivals, time trials and Publish are there. Your browser’s Back returns to this draft.'],
  ];
  return (
    <>
      <ol class="steps" data-faults={hasFaults}>
        {steps.map(([title, text], index) => (
          <li key={title} aria-current={index === step ? 'step' : undefined}>
            <strong>{title}</strong> {text}
          </li>
        ))}
      </ol>
      <p class="hint">
        Drag the floor to look around. Select a piece to bank it, ice it or make it a checkpoint; a test drive starts
        from there.
      </p>
    </>
  );
}

export function Inspector(props: PanelProps): JSX.Element {
  const { selection, faults } = props.state;
  return (
    <aside class="inspector" aria-label="Inspector">
      <header>
        <h2>{selection?.label ?? 'Make a track'}</h2>
        <ActionButton {...props} isIconOnly action="previous" />
        <ActionButton {...props} isIconOnly action="next" />
      </header>
      {selection ? <Details {...props} selection={selection} /> : <Steps {...props} />}
      {faults.length > 0 && <Faults {...props} />}
    </aside>
  );
}
