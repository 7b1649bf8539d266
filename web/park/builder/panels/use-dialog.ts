import { useLayoutEffect, useRef, useState } from 'preact/hooks';

interface DialogSwitch {
  isOpen: boolean;
  open: () => void;
  close: () => void;
}

/** Whether a dialog is shown. Closing it gives the focus back to what opened it. */
export function useDialog(): DialogSwitch {
  const [isOpen, setOpen] = useState(false);
  const opener = useRef<Element | null>(null);
  useLayoutEffect(() => {
    if (!isOpen && opener.current instanceof HTMLElement) opener.current.focus();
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
  };
}
