import type { JSX } from 'preact';

export const onOrOff = [
  ['on', 'On'],
  ['off', 'Off'],
] as const;

interface ChoiceProps<Value> {
  label: string;
  options: readonly (readonly [value: Value, text: string])[];
  value: Value;
  onChoose: (value: Value) => void;
}

/** One of a few options, all in view. They are buttons, so that a gamepad can work them. */
export function Choice<Value extends string>({ label, options, value, onChoose }: ChoiceProps<Value>): JSX.Element {
  return (
    <div class="choice" role="group" aria-label={label}>
      {options.map(([option, text]) => (
        <button
          key={option}
          type="button"
          aria-pressed={option === value}
          onClick={() => {
            onChoose(option);
          }}
        >
          {text}
        </button>
      ))}
    </div>
  );
}
