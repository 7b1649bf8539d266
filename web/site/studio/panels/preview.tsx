// The words as a visitor reads them, beside a picture that behaves as a visitor's does.
import type { JSX } from 'preact';

import type { Field } from '#wasm/exhibit_studio.js';

import type { PanelProps } from '../session.ts';
import { ActionButton } from './action-button.tsx';

/** The fields after the title and the lead go under their labels. */
function Words({ fields: [title, lead, ...rest], ...props }: PanelProps & { fields: Field[] }): JSX.Element {
  return (
    <>
      <header>
        <h2 dir="auto">{title?.value}</h2>
        <ActionButton {...props} isIconOnly action="previous" />
        <ActionButton {...props} isIconOnly action="next" />
      </header>
      {lead?.value && <p dir="auto">{lead.value}</p>}
      {rest
        .filter(({ value }) => value !== '')
        .map(({ label, value }) => (
          <div key={label}>
            <h3 class="eyebrow">{label}</h3>
            <p dir="auto">{value}</p>
          </div>
        ))}
    </>
  );
}

export function Preview(props: PanelProps): JSX.Element {
  const { pageFields, wordFields } = props.state;
  return (
    <aside class="inspector preview" aria-label="Preview">
      <Words {...props} fields={wordFields.length > 0 ? wordFields : pageFields} />
      <p class="hint">Pick a part, as a visitor would. Press Preview again to go on editing.</p>
    </aside>
  );
}
