// The settings that the games share. Each is the very preference that their own menus change.
import { ArrowLeft } from 'lucide';
import type { ComponentChildren, JSX } from 'preact';

import { exhibitSound } from '#web/shared/exhibit/sounds.ts';
import { steeringChoice, steeringOptions, useSteeringMode } from '#web/games/park/settings.ts';
import { Button } from '#web/shell/components/button.tsx';
import { Choice, onOrOff } from '#web/shell/components/choice.tsx';
import { SilentModeNote } from '#web/shell/components/silent-mode-note.tsx';
import { useValue } from '#web/shell/observable.ts';
import type { Preference } from '#web/shell/preference.ts';
import { qualitySetting } from '#web/shell/quality.ts';
import { licencesPath } from '#web/shell/release.ts';
import { soundSetting } from '#web/shell/sound.ts';
import { themeSetting } from '#web/shell/theme.ts';

import { SavesPanel } from './saves-panel.tsx';
import { SyncPanel } from './sync-panel.tsx';

interface RowProps<Value> {
  label: string;
  hint: ComponentChildren;
  setting: Preference<Value>;
  options: readonly (readonly [value: Value, text: string])[];
  /** Until the player chooses. */
  usual: Value;
}

function Row<Value extends string>({ label, hint, setting, options, usual }: RowProps<Value>): JSX.Element {
  return (
    <li>
      <p>
        <strong>{label}</strong> <small>{hint}</small>
      </p>
      <Choice label={label} options={options} value={useValue(setting) ?? usual} onChoose={setting.choose} />
    </li>
  );
}

const qualities = [
  ['auto', 'Automatic'],
  ['low', 'Low'],
  ['medium', 'Medium'],
  ['high', 'High'],
] as const;
const themes = [
  ['system', 'System'],
  ['light', 'Light'],
  ['dark', 'Dark'],
] as const;

export function SettingsPage(): JSX.Element {
  return (
    <main class="settings">
      <header>
        <Button isBack icon={ArrowLeft} label="All games" href="./" />
        <h1>Settings</h1>
      </header>
      <noscript class="notice bad">Settings need JavaScript, which is switched off.</noscript>
      <ul class="panel">
        <Row
          label="Sound"
          hint={
            <>
              In Park, Rod, RC and Cursors <SilentModeNote />
            </>
          }
          setting={soundSetting}
          options={onOrOff}
          usual="on"
        />
        <Row
          label="Exhibit sound"
          hint="In PC and the exploded views"
          setting={exhibitSound}
          options={onOrOff}
          usual="off"
        />
        <Row
          label="Quality"
          hint="Automatic steps down on a slow device. It applies when a game is next opened."
          setting={qualitySetting}
          options={qualities}
          usual="auto"
        />
        <Row label="Theme" hint="For pages and menus" setting={themeSetting} options={themes} usual="system" />
        <Row
          label="Park steering"
          hint="Buttons uses keys or arrows. Precise follows the mouse or a slider."
          setting={steeringChoice}
          options={steeringOptions}
          usual={useSteeringMode()}
        />
      </ul>
      <SavesPanel />
      <SyncPanel />
      <Button href={licencesPath}>Licences</Button>
    </main>
  );
}
