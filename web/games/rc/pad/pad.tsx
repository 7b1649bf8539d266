// Areas that fill the phone, so that a thumb finds them without a look.
import { ChevronLeft, ChevronRight, ChevronsDown, ChevronsUp, type IconNode, Pause, RotateCcw, Wind } from 'lucide';
import type { JSX } from 'preact';

import { CodeForm } from '#web/shared/pads/code-form.tsx';
import type { PhoneLink } from '#web/shared/pads/phone-link.ts';
import { Button } from '#web/shell/components/button.tsx';
import { Icon } from '#web/shell/components/icon.tsx';
import type { LinkState } from '#web/shell/connection.ts';
import type { PadControl } from '#web/shell/input/gamepads.ts';
import { HoldButton } from '#web/shell/input/touch-controls.tsx';
import { useValue } from '#web/shell/observable.ts';

/** Each is a standard pad's button, and so also works menus. */
const areas: { button: PadControl; label: string; icon: IconNode; isTapOnly?: true }[] = [
  { button: 'y', label: 'Reset', icon: RotateCcw, isTapOnly: true },
  { button: 'start', label: 'Pause', icon: Pause, isTapOnly: true },
  { button: 'left', label: 'Left', icon: ChevronLeft },
  { button: 'right', label: 'Right', icon: ChevronRight },
  { button: 'x', label: 'Drift', icon: Wind },
  { button: 'b', label: 'Brake', icon: ChevronsDown },
  { button: 'a', label: 'Go', icon: ChevronsUp },
];

const refusals: Partial<Record<LinkState, string>> = {
  offline: 'The server cannot be reached.',
  reload: 'The server has been updated.',
  takenOver: 'This pad is open in another tab.',
  roomFull: 'There is no room: the screen has four phones already, or the server has too many.',
  idle: 'Another phone took this one’s place while it was away.',
};

function Refusal({ reason }: { reason: string }): JSX.Element {
  const reload = (): void => {
    location.reload();
  };
  return (
    <div class="interlude">
      <div class="panel">
        <h1>Not connected</h1>
        <p role="alert">{reason}</p>
        <Button isPrimary onClick={reload}>
          Try again
        </Button>
      </div>
    </div>
  );
}

export function Pad({ code, link }: { code: string; link: PhoneLink }): JSX.Element {
  const state = useValue(link.connection.state);
  const hasScreen = useValue(link.hasScreen);
  const label = useValue(link.label);
  const colour = useValue(link.colour);
  const refusal = refusals[state];
  if (refusal) return <Refusal reason={refusal} />;
  // With a label it has met its screen, which may only be loading its next page.
  if (state === 'live' && !hasScreen && !label) return <CodeForm tried={code} />;
  const waiting = state === 'live' ? 'Waiting for the screen…' : 'Connecting…';
  const hint = colour ? '' : 'In menus, Go chooses';
  return (
    <div class="pad" data-ready={hasScreen} style={{ '--player': colour }}>
      <div class="seat" role="status">
        <h1>{label || 'Pad'}</h1>
        <p>{hasScreen ? hint : waiting}</p>
      </div>
      {areas.map(({ button, label: name, icon, isTapOnly }) => (
        <HoldButton
          key={button}
          actions={link.buttons}
          action={button}
          label={name}
          class={name.toLowerCase()}
          isTapOnly={isTapOnly}
        >
          <Icon shape={icon} />
          <small>{name}</small>
        </HoldButton>
      ))}
    </div>
  );
}
