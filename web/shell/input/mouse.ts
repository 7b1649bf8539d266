// The mouse as an axis.
import type { Actions } from './actions.ts';

export const mouseSource = 'mouse';

/** While the mouse is over the element, holds the action by `amountAt` its distance right of the middle. */
export function bindMouse<Action extends string>(
  actions: Actions<Action>,
  action: Action,
  element: HTMLElement,
  amountAt: (offsetPixels: number, widthPixels: number) => number,
  signal: AbortSignal,
): void {
  const onMove = (event: PointerEvent): void => {
    if (event.pointerType !== 'mouse') return;
    const { left, width } = element.getBoundingClientRect();
    actions.hold(mouseSource, action, amountAt(event.clientX - left - width / 2, width));
  };
  const onLeave = (): void => {
    actions.release(mouseSource);
  };
  element.addEventListener('pointermove', onMove, { signal });
  element.addEventListener('pointerleave', onLeave, { signal });
}
