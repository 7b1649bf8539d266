import type { JSX } from 'preact';

import { useValue } from '../observable.ts';
import type { Preference } from '../preference.ts';

/** Each is on until the player turns it off. */
type Switch = Preference<'on' | 'off'>;

function SwitchButton({ text, setting }: { text: string; setting: Switch }): JSX.Element {
  const isOn = useValue(setting) !== 'off';
  return (
    <button
      type="button"
      aria-pressed={isOn}
      onClick={() => {
        setting.choose(isOn ? 'off' : 'on');
      }}
    >
      {text}
    </button>
  );
}

export function Switches({ label, of }: { label: string; of: Record<string, Switch> }): JSX.Element {
  return (
    <div class="choice switches" role="group" aria-label={label}>
      {Object.entries(of).map(([text, setting]) => (
        <SwitchButton key={text} text={text} setting={setting} />
      ))}
    </div>
  );
}
