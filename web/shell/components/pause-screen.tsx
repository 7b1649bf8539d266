import { Play } from 'lucide';
import type { ComponentChildren, JSX } from 'preact';

import { hasStalled } from '../game-loop.ts';
import { useValue } from '../observable.ts';
import { Button } from './button.tsx';
import { Dialog } from './dialog.tsx';

interface PauseScreenProps {
  label?: string;
  heading?: string;
  resumeText?: string;
  onResume: () => void;
  /** The buttons that follow Resume. */
  actions: ComponentChildren;
  footer?: ComponentChildren;
  children: ComponentChildren;
}

/** Resume has the focus, and is also what Escape and a gamepad's B do. */
export function PauseScreen({ label = 'Paused', heading = label, ...props }: PauseScreenProps): JSX.Element {
  return (
    <Dialog label={label} class="pause-menu">
      <h2>{heading}</h2>
      {useValue(hasStalled) && <p>The browser froze for a moment, so the game waited for you.</p>}
      {props.children}
      <div class="actions">
        <Button isPrimary isBack icon={Play} onClick={props.onResume}>
          {props.resumeText ?? 'Resume'}
        </Button>
        {props.actions}
      </div>
      {props.footer}
    </Dialog>
  );
}
