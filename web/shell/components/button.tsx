import type { IconNode } from 'lucide';
import type { ComponentChildren, JSX } from 'preact';

import { Icon } from './icon.tsx';

interface ButtonProps {
  /** With an address it is a link. */
  href?: string;
  onClick?: () => void;
  icon?: IconNode;
  /** The name of a button that shows only its icon. */
  label?: string;
  /** The action that most players want. It takes the focus when its dialog opens. */
  isPrimary?: boolean;
  /** What Escape and a gamepad's B do. */
  isBack?: boolean;
  /** The link starts its screen at once. */
  isLaunch?: boolean;
  isDisabled?: boolean;
  /** It does nothing for now, but keeps the keyboard's focus, which a disabled button would drop. */
  isIdle?: boolean;
  /** For a switch. */
  isPressed?: boolean;
  /** A static host leaves it out. */
  needsServer?: boolean;
  /** The id of whatever says why it cannot be used. */
  describedBy?: string;
  children?: ComponentChildren;
}

export function Button(props: ButtonProps): JSX.Element {
  const shared = {
    class: `button${props.isPrimary ? ' primary' : ''}${props.label ? ' round' : ''}${props.needsServer ? ' needs-server' : ''}`,
    'aria-label': props.label,
    title: props.label,
    'data-back': props.isBack ? '' : undefined,
    'data-launch': props.isLaunch ? '' : undefined,
    'aria-disabled': props.isIdle,
    'aria-pressed': props.isPressed,
    'aria-describedby': props.describedBy,
    onClick: props.isIdle ? undefined : props.onClick,
  };
  const content = [props.icon && <Icon shape={props.icon} />, props.children];
  return props.href === undefined || props.isDisabled ? (
    <button type="button" disabled={props.isDisabled} {...shared}>
      {content}
    </button>
  ) : (
    <a href={props.href} {...shared}>
      {content}
    </a>
  );
}
