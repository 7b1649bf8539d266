// The menu: the shop's name, the notebook, and the ways out of the page.
import { RotateCcw } from 'lucide';
import type { JSX } from 'preact';

import { SoundButton } from '#web/shared/exhibit/page-parts.tsx';
import { Button } from '#web/shell/components/button.tsx';
import { ConfirmButton } from '#web/shell/components/confirm-button.tsx';
import { useValue } from '#web/shell/observable.ts';

import { Scroller } from '../bench/drawers.tsx';
import type { CareerDriver } from './driver.ts';

export function Reputation({ driver }: { driver: CareerDriver }): JSX.Element {
  const { rank, reputation, nextReputation } = useValue(driver.state);
  return (
    <p class="reputation">
      <strong>{rank}</strong>{' '}
      <small>
        Reputation {reputation}
        {nextReputation > 0 && ` of ${String(nextReputation)}`}
      </small>
      <progress aria-hidden="true" value={reputation} max={nextReputation || reputation} />
    </p>
  );
}

export function NewCareer({ driver }: { driver: CareerDriver }): JSX.Element {
  const trouble = useValue(driver.saved.trouble);
  const fate =
    trouble?.kind === 'fromLaterRelease'
      ? 'The saved one is from a later release, so it stays, and the new one will not be saved.'
      : 'The saved one is set aside, under Spare saves in Settings, and the new one takes its place.';
  return (
    <ConfirmButton
      icon={RotateCcw}
      question="Start a new career"
      warning={trouble ? `${fate} Whatever you have played unsaved is lost.` : fate}
      no="Go back"
      yes="Start anew"
      onConfirm={driver.startAnew}
    >
      New career
    </ConfirmButton>
  );
}

export function CareerMenu({ driver }: { driver: CareerDriver }): JSX.Element {
  const { lessons } = useValue(driver.state);
  return (
    <Scroller>
      <Reputation driver={driver} />
      <div class="pair">
        <SoundButton hasText />
        <NewCareer driver={driver} />
        <Button href="pc/build">Build a PC</Button>
        <Button href="settings#saves">Settings</Button>
        <Button href="./">Tinkeryard</Button>
      </div>
      <h3>Notebook</h3>
      {lessons.length === 0 && <p>Each job teaches one true thing, and it is written down here.</p>}
      <ul class="sheet notebook">
        {lessons.map(({ index, label, detail }) => (
          <li key={index}>
            <small>{label}</small> {detail}
          </li>
        ))}
      </ul>
    </Scroller>
  );
}
