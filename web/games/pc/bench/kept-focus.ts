// Buttons come and go with every move. This keeps the keyboard's place when the one that has the focus goes.
import { useLayoutEffect, useRef } from 'preact/hooks';

const isShown = (element: Element): boolean => element.getClientRects().length > 0;

/** The best of those that can be seen: in the panel that had the focus, or else the button that opens it. */
function successorIn(panel: Element | null): HTMLElement | undefined {
  const candidates = [
    ...['.choices .primary', '.choices', 'button'].map((selector) => panel?.querySelector<HTMLElement>(selector)),
    document.querySelector<HTMLElement>(`[aria-controls="${panel?.id ?? ''}"]`),
    // A page whose buttons have a price names a safer place.
    document.querySelector<HTMLElement>('.prompt [tabindex="-1"]'),
    document.querySelector<HTMLElement>('.tools button'),
    document.querySelector<HTMLElement>('.prompt .scroller'),
  ];
  return candidates.filter((element) => element instanceof HTMLElement).find(isShown);
}

/** Looks after each time that the component is rendered. Give what it returns to its root, as `onFocusIn`. */
export function useKeptFocus(): (event: FocusEvent) => void {
  const last = useRef<{ control: Element; panel: Element | null }>(null);
  useLayoutEffect(() => {
    if (last.current && !isShown(last.current.control)) successorIn(last.current.panel)?.focus();
  });
  return ({ target }) => {
    if (target instanceof Element) last.current = { control: target, panel: target.closest('.drawer') };
  };
}
