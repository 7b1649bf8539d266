// Asks for each control in turn, and keeps the layout once it has them all.
import { X } from 'lucide';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';

import { Button } from '#web/shell/components/button.tsx';
import { Dialog } from '#web/shell/components/dialog.tsx';
import { frames } from '#web/shell/frames.ts';
import { gamepadAt, type Pad } from '#web/shell/input/gamepads.ts';
import { keepLayout } from '#web/shell/input/pad-layouts.ts';
import { PadCalibration } from '#web/shell/input/pad-calibration.ts';

import { calibrationSteps } from '../controls.ts';

export function PadTeacher({ pad, onDone }: { pad: Pad; onDone: () => void }): JSX.Element {
  const [answered, setAnswered] = useState(0);
  const [isPressed, setIsPressed] = useState(false);
  useLayoutEffect(() => {
    const calibration = new PadCalibration(calibrationSteps);
    return frames.subscribe(({ elapsedSeconds }) => {
      const gamepad = gamepadAt(pad.index);
      const isThere = gamepad?.id === pad.name;
      if (isThere) calibration.watch(gamepad, elapsedSeconds);
      setAnswered(calibration.wirings.length);
      setIsPressed(calibration.isPressed);
      if (isThere && calibration.step) return;
      const choosing = calibration.wirings
        .filter(({ control }) => control === 'x')
        .map((wiring) => ({ ...wiring, control: 'choose' }));
      if (isThere) keepLayout(pad.name, [...calibration.wirings, ...choosing]);
      onDone();
    });
  }, [pad]);
  return (
    <Dialog label="Teach the controller" class="lesson" ignoresPads>
      <p class="eyebrow">
        {answered + 1} of {calibrationSteps.length} · {pad.name}
      </p>
      <h2 aria-live="polite">{calibrationSteps[answered]?.prompt}</h2>
      <p>{isPressed ? 'Now let go.' : 'Press or push the control for this all the way.'}</p>
      <p>In menus, steering moves and the handbrake chooses.</p>
      <Button isBack icon={X} onClick={onDone}>
        Cancel
      </Button>
    </Dialog>
  );
}
