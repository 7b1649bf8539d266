// The menu: the round's mode, tier and client, the bests, and the ways out of the page.
import { RotateCcw, Undo2 } from 'lucide';
import type { ComponentChildren, JSX } from 'preact';

import type { Line } from '#wasm/pc.js';
import { SoundButton } from '#web/shared/exhibit/page-parts.tsx';
import { InviteButton } from '#web/shared/party/invite-button.tsx';
import { Button } from '#web/shell/components/button.tsx';
import { Choice } from '#web/shell/components/choice.tsx';
import { CopyButton } from '#web/shell/components/copy-button.tsx';
import { useValue } from '#web/shell/observable.ts';

import { Scroller } from '../bench/drawers.tsx';
import { BestList, CurrentBest } from './best-list.tsx';
import type { Driver } from './driver.ts';
import { CareerLink } from './result.tsx';
import { chosenOf } from './round-driver.ts';

interface PickerProps {
  driver: Driver;
  label: string;
  lines: Line[];
  command: 'setMode' | 'setTier' | 'setBrief';
  children?: ComponentChildren;
}

function Picker({ driver, label, lines, command, children }: PickerProps): JSX.Element {
  const chosen = chosenOf(lines);
  const choose = (index: string): void => {
    if (Number(index) !== chosen?.index) driver.replace((session) => session[command](Number(index)));
  };
  return (
    <>
      <Choice
        label={label}
        options={lines.map((line) => [String(line.index), line.label] as const)}
        value={String(chosen?.index)}
        onChoose={choose}
      />
      <small>
        {chosen?.detail} {children}
      </small>
    </>
  );
}

/** Undoes whatever last replaced a round. */
function GoBack({ driver }: { driver: Driver }): JSX.Element | null {
  const { previous } = useValue(driver.state);
  const isShared = useValue(driver.isShared);
  const goBack = (): void => {
    driver.replace((session) => session.goBack());
  };
  if (previous === '' || isShared) return null;
  return (
    <Button icon={Undo2} onClick={goBack}>
      Back to {previous}
    </Button>
  );
}

export function GameMenu({ driver }: { driver: Driver }): JSX.Element {
  const { modes, tiers, briefs } = useValue(driver.state);
  const reset = (): void => {
    driver.replace((session) => session.reset());
  };
  return (
    <Scroller>
      <CareerLink />
      <Picker driver={driver} label="Mode" lines={modes} command="setMode" />
      <Picker driver={driver} label="Tier" lines={tiers} command="setTier">
        <CurrentBest driver={driver} />
      </Picker>
      {chosenOf(modes)?.id === 'brief' && <Picker driver={driver} label="Client" lines={briefs} command="setBrief" />}
      <GoBack driver={driver} />
      <div class="pair">
        <Button icon={RotateCcw} onClick={reset}>
          Reset
        </Button>
        <SoundButton hasText />
        <InviteButton game="pc-together" />
        <CopyButton text="Share build" prepare={driver.writeShareLink} />
        <Button href="pc">Explore the parts</Button>
        <Button href="./">Tinkeryard</Button>
      </div>
      <BestList driver={driver} />
    </Scroller>
  );
}
