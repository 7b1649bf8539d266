import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

import { keepFingerBesideDialog } from '../input/fingers.ts';
import { goBack } from '../input/menu-navigation.ts';

export interface DialogProps {
  label: string;
  class?: string;
  /** For a dialog that opens by itself while the player may still be tapping a key: nothing has focus until then. */
  graceMs?: number;
  /** Pads have another use while it is open. */
  ignoresPads?: boolean;
  children: ComponentChildren;
}

/** Modal for as long as it is rendered. */
export function Dialog({ label, class: variant = '', graceMs = 0, ignoresPads, children }: DialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const focusPrimary = (): void =>
    dialog.current?.querySelector<HTMLElement>('.primary')?.focus({ preventScroll: true });
  const open = (): void => {
    if (!dialog.current?.isConnected) return;
    dialog.current.showModal();
    // The browser has scrolled to the first control, which may have taken the title out of view.
    dialog.current.scrollTop = 0;
    if (graceMs === 0) {
      focusPrimary();
      return;
    }
    dialog.current.focus();
    setTimeout(() => {
      if (document.activeElement === dialog.current) focusPrimary();
    }, graceMs);
  };
  useLayoutEffect(open, []);
  // A browser can close a dialog without asking, as Android's back gesture does.
  const onClose = (): void => {
    open();
    if (dialog.current) goBack(dialog.current);
  };
  return (
    <dialog
      ref={dialog}
      class={`panel ${variant}`}
      aria-label={label}
      data-ignores-pads={ignoresPads}
      tabIndex={-1}
      onClose={onClose}
      onTouchStart={keepFingerBesideDialog}
    >
      {children}
    </dialog>
  );
}
