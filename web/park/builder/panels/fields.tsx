// The fields that the editor describes, as controls. It judges what is entered, and they show what it kept.
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

import type { Field } from '#wasm/builder.js';
import { Choice } from '#web/shell/components/choice.tsx';

import type { Session } from '../session.ts';
import { CardButton } from './card.tsx';

interface TextFieldProps {
  label: string;
  value: string;
  onEnter: (text: string) => void;
  kind?: { type: 'number'; min: number; max: number; step: number | 'any' } | { type: 'color' } | { type: 'text' };
}

/** It holds whatever is typed until Enter or until focus leaves, and then shows the saved value again. */
export function TextField({ label, value, onEnter, kind = { type: 'text' } }: TextFieldProps): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const isTyping = useRef(false);
  const showSaved = (): void => {
    isTyping.current = false;
    if (input.current) input.current.value = value;
  };
  useLayoutEffect(() => {
    if (!isTyping.current) showSaved();
  });
  const enter = (): void => {
    if (!isTyping.current) return;
    const text = input.current?.value.trim().toWellFormed();
    showSaved();
    if (text) onEnter(text);
  };
  return (
    <input
      ref={input}
      class="field"
      aria-label={label}
      autocomplete="off"
      spellcheck={false}
      {...kind}
      onInput={() => (isTyping.current = true)}
      onChange={enter}
      onBlur={enter}
      onKeyDown={(event) => {
        if (event.key === 'Enter' && !event.isComposing) enter();
        if (event.key !== 'Escape' || !isTyping.current) return;
        event.preventDefault();
        showSaved();
      }}
    />
  );
}

interface ControlProps {
  session: Session;
  field: Field;
  onEnter: (text: string) => void;
}

function Control({ session, field, onEnter }: ControlProps): JSX.Element {
  const { type, label, value, unit, min, max, step, options } = field;
  switch (type) {
    case 'toggle':
      return (
        <Tick
          label={label}
          isOn={value === 'on'}
          onToggle={() => {
            onEnter(value === 'on' ? 'off' : 'on');
          }}
        />
      );
    case 'fact':
      return (
        <p class="fact">
          {label} <strong>{value}</strong>
        </p>
      );
    case 'choice':
      return (
        <div class="labelled">
          <span>{label}</span>
          <Choice label={label} options={options.map((option) => [option, option])} value={value} onChoose={onEnter} />
        </div>
      );
    case 'vehicle':
      return (
        <div class="labelled">
          <span>{label}</span>
          <div class="cards" role="group" aria-label={label}>
            {session.cards
              .filter(({ id }) => options.includes(id))
              .map((card) => (
                <CardButton
                  key={card.id}
                  session={session}
                  card={card}
                  isPressed={card.id === value}
                  onPick={() => {
                    onEnter(card.id);
                  }}
                />
              ))}
          </div>
        </div>
      );
    default: {
      const kinds = {
        text: { type: 'text' },
        colour: { type: 'color' },
        number: { type: 'number', min, max, step: step || 'any' },
      } as const;
      return (
        <label class={`labelled ${type}`}>
          <span>
            {label} {unit && <small>{unit}</small>}
          </span>
          <TextField label={label} value={value} kind={kinds[type]} onEnter={onEnter} />
        </label>
      );
    }
  }
}

export function Tick({ label, isOn, onToggle }: { label: string; isOn: boolean; onToggle: () => void }): JSX.Element {
  return (
    <label class="tick">
      <input type="checkbox" checked={isOn} onChange={onToggle} /> {label}
    </label>
  );
}

interface FieldsProps {
  session: Session;
  fields: Field[];
  onEnter: (label: string, text: string) => void;
  isDisabled?: boolean;
}

export function Fields({ session, fields, onEnter, isDisabled }: FieldsProps): JSX.Element {
  return (
    <fieldset class="fields" disabled={isDisabled}>
      {fields.map((field) => (
        <Control
          key={field.label}
          session={session}
          field={field}
          onEnter={(text) => {
            session.act(() => {
              onEnter(field.label, text);
            });
          }}
        />
      ))}
    </fieldset>
  );
}
