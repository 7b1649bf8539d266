import type { IconNode } from 'lucide';
import type { JSX } from 'preact';

import { Icon } from '../components/icon.tsx';

export type ButtonSpec = readonly [label: string, icon: IconNode, keys?: string];

export interface ToolButtonProps {
  spec: ButtonSpec;
  onClick: () => void;
  isIconOnly?: boolean;
  isPressed?: boolean;
  isDisabled?: boolean;
}

export function ToolButton({ spec: [label, icon, keys], ...props }: ToolButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class="tool"
      aria-label={props.isIconOnly ? label : undefined}
      title={keys ? `${label} (${keys})` : label}
      aria-pressed={props.isPressed}
      disabled={props.isDisabled}
      onClick={props.onClick}
    >
      <Icon shape={icon} />
      {!props.isIconOnly && <span>{label}</span>}
    </button>
  );
}
