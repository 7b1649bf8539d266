import { useLayoutEffect, useRef, useState } from 'preact/hooks';

interface DialogSwitch {
  isOpen: boolean;
  open: () => void;
  close: () => void;
  /** Closes it, and selects the text of the field that `find` then gives. */
  closeTo: (find: () => HTMLInputElement | null | undefined) => void;
}

/** Whether a dialog is shown. Closing it gives the focus back to what opened it. */
export function useDialog(): DialogSwitch {
  const [isOpen, setOpen] = useState(false);
  const opener = useRef<Element | null>(null);
  const nextField = useRef<Parameters<DialogSwitch['closeTo']>[0]>(undefined);
  useLayoutEffect(() => {
    if (isOpen) return;
    const field = nextField.current?.();
    nextField.current = undefined;
    const next = field ?? opener.current;
    if (next instanceof HTMLElement) next.focus();
    field?.select();
  }, [isOpen]);
  return {
    isOpen,
    open: () => {
      opener.current = document.activeElement;
      setOpen(true);
    },
    close: () => {
      setOpen(false);
    },
    closeTo: (find) => {
      nextField.current = find;
      setOpen(false);
    },
  };
}
