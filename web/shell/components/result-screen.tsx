import type { ComponentChildren, JSX } from 'preact';

import { Dialog, type DialogProps } from './dialog.tsx';
import { Figures } from './figures.tsx';

/** It opens while the player is still driving, so it always has a grace period. */
interface ResultScreenProps extends DialogProps {
  graceMs: number;
  header: ComponentChildren;
  figures: Record<string, string | number>;
  actions: ComponentChildren;
  footer?: ComponentChildren;
}

export function ResultScreen({
  header,
  figures,
  actions,
  footer,
  children,
  ...dialog
}: ResultScreenProps): JSX.Element {
  return (
    <Dialog {...dialog}>
      {header}
      <Figures of={figures} />
      {children}
      <div class="actions">{actions}</div>
      {footer}
    </Dialog>
  );
}
