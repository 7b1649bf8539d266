import { ChevronLeft, ChevronRight, ChevronsDown, ChevronsUp, type IconNode, RotateCcw, Wind } from 'lucide';
import type { JSX } from 'preact';

import { Icon } from '#web/shell/components/icon.tsx';
import type { Actions } from '#web/shell/input/actions.ts';
import { HoldButton } from '#web/shell/input/touch-controls.tsx';

import type { Action } from '../controls.ts';

const buttons: { action: Action; label: string; icon: IconNode; isNamed?: true }[] = [
  { action: 'left', label: 'Steer left', icon: ChevronLeft },
  { action: 'right', label: 'Steer right', icon: ChevronRight },
  { action: 'recover', label: 'Reset', icon: RotateCcw, isNamed: true },
  { action: 'handbrake', label: 'Drift', icon: Wind, isNamed: true },
  { action: 'backward', label: 'Brake', icon: ChevronsDown, isNamed: true },
  { action: 'forward', label: 'Go', icon: ChevronsUp, isNamed: true },
];

export function TouchControls({ actions }: { actions: Actions<Action> }): JSX.Element {
  return (
    <div class="touch">
      {buttons.map(({ action, label, icon, isNamed }) => (
        <HoldButton
          key={action}
          actions={actions}
          action={action}
          label={label}
          class={action}
          isTapOnly={action === 'recover'}
        >
          <Icon shape={icon} />
          {isNamed && <small>{label}</small>}
        </HoldButton>
      ))}
    </div>
  );
}
