// The fields that an editor describes, as controls. It validates each entry, and they show the value that it kept.
import type { ComponentChildren, JSX, RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

import { Choice } from '../components/choice.tsx';
import { noteOutcome, Refusal, type RefusedTexts } from './refused-texts.tsx';
import type { EditorSession } from './session.ts';

/** As src/engine/editor/form.h has it. */
export interface Field {
  type: 'number' | 'text' | 'prose' | 'colour' | 'toggle' | 'choice' | 'menu' | 'gallery' | 'fact';
  label: string;
  value: string;
  unit: string;
  range: { min: number; max: number; step: number };
  options: string[];
}

/** The buttons of a field that is chosen by pictures. */
export type Gallery = (field: Field, onEnter: (text: string) => void) => ComponentChildren;

interface TextFieldProps {
  label: string;
  value: string;
  onEnter: (text: string) => void;
  type?: 'text' | 'color';
  /** Makes it a number's field. The browser's own kind would drop a decimal comma, so the editor reads the text. */
  range?: Field['range'];
}

const arrowSigns: Partial<Record<string, number>> = { ArrowUp: 1, ArrowDown: -1 };

interface Typing<Input> {
  input: RefObject<Input | null>;
  isTyping: RefObject<boolean>;
  enter: () => void;
  onEscape: (event: KeyboardEvent) => void;
}

/** Holds whatever is typed until it is entered or escaped, and then shows the saved value again. */
function useTyping<Input extends { value: string }>(value: string, onEnter: (text: string) => void): Typing<Input> {
  const input = useRef<Input>(null);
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
    if (text !== undefined) onEnter(text);
  };
  const onEscape = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape' || !isTyping.current) return;
    event.preventDefault();
    showSaved();
  };
  return { input, isTyping, enter, onEscape };
}

/** Enter starts a new line in it, so it is entered only as the focus leaves. Escape only leaves. It may be emptied. */
function ProseField({ label, value, onEnter }: TextFieldProps): JSX.Element {
  const { input, isTyping, enter } = useTyping<HTMLTextAreaElement>(value, onEnter);
  return (
    <textarea
      ref={input}
      class="field"
      aria-label={label}
      dir="auto"
      rows={2}
      onInput={() => (isTyping.current = true)}
      onBlur={enter}
      onKeyDown={({ key, isComposing, currentTarget }) => {
        if (key === 'Escape' && !isComposing) currentTarget.blur();
      }}
    />
  );
}

/** It is entered by Enter, or as the focus leaves. Emptying it changes nothing. */
export function TextField({ label, value, onEnter, type = 'text', range }: TextFieldProps): JSX.Element {
  const { input, isTyping, enter, onEscape } = useTyping<HTMLInputElement>(value, (text) => {
    if (text) onEnter(text);
  });
  const stepBy = (sign: number, { min, max, step }: NonNullable<typeof range>): void => {
    // What has been typed comes first, since only the editor can read it.
    if (isTyping.current) enter();
    // With an exponent, three decimals cannot be taken for thousands.
    else onEnter(Math.min(Math.max(Number(value) + sign * (step || 1), min), max).toExponential(9));
  };
  return (
    <input
      ref={input}
      class="field"
      aria-label={label}
      dir="auto"
      autocomplete="off"
      spellcheck={false}
      {...(type === 'color' ? { type } : { type, role: range && ('spinbutton' as const) })}
      aria-valuemin={range?.min}
      aria-valuemax={range?.max}
      aria-valuenow={range && Number(value)}
      onInput={() => (isTyping.current = true)}
      onChange={enter}
      onBlur={enter}
      onKeyDown={(event) => {
        const sign = arrowSigns[event.key];
        if (range && sign) {
          event.preventDefault();
          stepBy(sign, range);
        }
        if (event.key === 'Enter') enter();
        onEscape(event);
      }}
    />
  );
}

interface ControlProps {
  gallery?: Gallery;
  refused?: RefusedTexts;
  field: Field;
  onEnter: (text: string) => void;
}

function Control({ gallery, refused, field, onEnter }: ControlProps): JSX.Element {
  const { type, label, unit, options } = field;
  const value = refused?.get(label)?.text ?? field.value;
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
    case 'prose':
      return (
        <label class="labelled">
          <span>{label}</span>
          <ProseField label={label} value={value} onEnter={onEnter} />
          <Refusal refused={refused} label={label} />
        </label>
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
    case 'menu':
      return (
        <label class="labelled">
          <span>{label}</span>
          <select
            class="field"
            aria-label={label}
            value={value}
            onChange={({ currentTarget }) => {
              onEnter(currentTarget.value);
            }}
          >
            {options.map((option) => (
              <option key={option} value={option}>
                {option.charAt(0).toUpperCase() + option.slice(1)}
              </option>
            ))}
          </select>
        </label>
      );
    case 'gallery':
      return (
        <div class="labelled">
          <span>{label}</span>
          <div class="cards" role="group" aria-label={label}>
            {gallery?.(field, onEnter)}
          </div>
        </div>
      );
    default:
      return (
        <label class={`labelled ${type}`}>
          <span>
            {label} {unit && <small>{unit}</small>}
          </span>
          <TextField
            label={label}
            value={value}
            type={type === 'colour' ? 'color' : 'text'}
            range={type === 'number' ? field.range : undefined}
            onEnter={onEnter}
          />
          <Refusal refused={refused} label={label} />
        </label>
      );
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
  session: EditorSession;
  fields: Field[];
  onEnter: (label: string, text: string) => unknown;
  /** Without it, a field whose words are refused shows the saved ones again. */
  refused?: RefusedTexts;
  isDisabled?: boolean;
  gallery?: Gallery;
}

export function Fields({ session, fields, onEnter, refused, isDisabled, gallery }: FieldsProps): JSX.Element {
  return (
    <fieldset class="fields" disabled={isDisabled}>
      {fields.map((field) => (
        <Control
          key={field.label}
          gallery={gallery}
          refused={refused}
          field={field}
          onEnter={(text) => {
            session.act(() => {
              noteOutcome(refused, field.label, text, onEnter(field.label, text));
            });
          }}
        />
      ))}
    </fieldset>
  );
}
