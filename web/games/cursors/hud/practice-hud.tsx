// What practice adds to the HUD: pins, and the sandbox's mass.
import { ArrowLeft, Pin, Users } from 'lucide';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';

import type { MainModule, Practice } from '#wasm/practice.js';
import { InviteButton } from '#web/shared/party/invite-button.tsx';
import { Button } from '#web/shell/components/button.tsx';
import { Icon } from '#web/shell/components/icon.tsx';
import { usesTouch } from '#web/shell/device.ts';
import { Observable, useValue } from '#web/shell/observable.ts';

import { paths } from '../api.ts';
import { completedLevels } from '../progress.ts';
import type { Driver } from '../driver.ts';
import { Hud } from './hud.tsx';

/** Whether the next letting go pins the cursor, as Shift makes it do. */
export const isArmed = new Observable(false);
export const pinCount = new Observable(0);

interface Props {
  driver: Driver;
  practice: Practice;
  limits: Pick<MainModule, 'maxPins' | 'minSandboxMass' | 'maxSandboxMass'>;
}

function PinControl({ driver, practice, limits: { maxPins } }: Props): JSX.Element {
  const { cursorsNeeded, isComplete } = useValue(driver.status);
  const armed = useValue(isArmed);
  const pins = useValue(pinCount);
  const pinAdvice = `${pins < cursorsNeeded ? 'Now pull again. ' : ''}Drag a pin to aim it again. ${useValue(usesTouch) ? 'Tap' : 'Click'} it to let go.`;
  // A second finger can press it during a hold. A mouse cannot, so there it applies to the next one.
  const onClick = (): void => {
    driver.act(() => (isArmed.value = !practice.pin() && !armed));
  };
  const firstAdvice = cursorsNeeded > 1 && pins === 0 && !isComplete && (
    <>
      Too heavy for one. Press Pin<span class="with-keys"> or hold Shift</span>, pull and let go. Then pull again.
    </>
  );
  const advice = pins > 0 && !isComplete ? pinAdvice : firstAdvice;
  return (
    <div class="pin-control">
      <button type="button" class="button" aria-pressed={armed} disabled={pins >= maxPins} onClick={onClick}>
        <Icon shape={Pin} /> Pin{' '}
        <small>
          {pins}/{maxPins}
        </small>
      </button>
      {advice && <p>{advice}</p>}
    </div>
  );
}

function MassSlider({ driver, practice, limits }: Props): JSX.Element {
  const mass = (useValue(driver.scenery)?.bodies[0]?.mass ?? 0).toFixed(1);
  return (
    <label class="card mass">
      Mass <strong>{mass}</strong>
      <input
        type="range"
        aria-label="Mass"
        min={limits.minSandboxMass}
        max={limits.maxSandboxMass}
        step={0.1}
        value={mass}
        onInput={({ currentTarget }) => {
          driver.act(() => {
            practice.setSandboxMass(currentTarget.valueAsNumber);
          });
        }}
      />
    </label>
  );
}

export function PracticeHud(props: Props): JSX.Element {
  const { driver, practice } = props;
  const { level } = useValue(driver.status);
  useLayoutEffect(() => {
    if (level > 0) history.replaceState(null, '', `${location.pathname}?level=${String(level)}`);
  }, [level]);
  const exits = (
    <>
      <InviteButton game="cursors" level={String(level)} />
      <Button needsServer icon={Users} href={paths.lobby}>
        Lobby
      </Button>
      <Button icon={ArrowLeft} href="./">
        All games
      </Button>
    </>
  );
  return (
    <Hud
      driver={driver}
      place="Practice"
      completedLevels={useValue(completedLevels)}
      exits={exits}
      onLevel={(next) => {
        driver.act(() => {
          practice.load(next);
        });
      }}
    >
      {level === practice.sandboxLevel() && <MassSlider {...props} />}
      <PinControl {...props} />
    </Hud>
  );
}
