import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

import { goBack } from '../input/menu-navigation.ts';

interface DialogProps {
  label: string;
  class?: string;
  children: ComponentChildren;
}

/** Modal for as long as it is rendered. */
export function Dialog({ label, class: variant = '', children }: DialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const open = (): void => {
    if (!dialog.current?.isConnected) return;
    dialog.current.showModal();
    dialog.current.querySelector<HTMLElement>('.primary')?.focus({ preventScroll: true });
  };
  useLayoutEffect(open, []);
  // A browser can close a dialog without asking, as Android's back gesture does.
  const onClose = (): void => {
    open();
    if (dialog.current) goBack(dialog.current);
  };
  return (
    <dialog ref={dialog} class={`panel ${variant}`} aria-label={label} onClose={onClose}>
      {children}
    </dialog>
  );
}
