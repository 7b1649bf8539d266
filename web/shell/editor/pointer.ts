// Passes the mouse, the trackpad and touches on to an editor, in the canvas's own pixels.
import { wheelSteps } from '../input/wheel.ts';

import type { EditorSession } from './session.ts';
import { bindTwoFingers } from './two-fingers.ts';

const leftButton = 0;
const middleButton = 1;
const zoomPerStep = 1.2;

/** Safari's pinch. */
interface GestureEvent extends MouseEvent {
  scale: number;
}

export function bindPointer(
  session: EditorSession,
  signal: AbortSignal,
  onMenu?: (event: MouseEvent, x: number, y: number) => void,
): void {
  const { canvas } = session.graphics;
  const at = ({ clientX, clientY }: MouseEvent): [number, number] => {
    const { left, top } = canvas.getBoundingClientRect();
    return [clientX - left, clientY - top];
  };
  const on = <Name extends keyof HTMLElementEventMap>(
    name: Name,
    listener: (event: HTMLElementEventMap[Name]) => void,
  ): void => {
    canvas.addEventListener(name, listener, { signal, passive: false });
  };
  const lose = (): void => {
    session.act((draft) => {
      draft.losePointer();
    });
  };
  const zoom = (factor: number, event: MouseEvent): void => {
    event.preventDefault();
    session.updateView((draft) => {
      draft.zoom(factor, ...at(event));
    });
  };

  bindTwoFingers(session, at, signal);

  let isDraggingCard = false;
  addEventListener(
    'pointerdown',
    ({ target, button }) =>
      (isDraggingCard = button === leftButton && target instanceof Element && !!target.closest('[data-card]')),
    { signal },
  );
  on('pointerdown', (event) => {
    if (!event.isPrimary || (event.button !== leftButton && event.button !== middleButton)) return;
    // First, so that a field that is being typed in is saved before the selection changes.
    canvas.focus({ focusVisible: false });
    event.preventDefault();
    canvas.setPointerCapture(event.pointerId);
    session.act((draft) => {
      draft.press(...at(event), event.shiftKey, event.altKey || event.button === middleButton);
    });
  });
  on('pointermove', (event) => {
    if (event.isPrimary) session.updateView((draft) => draft.move(...at(event)));
  });
  on('pointerup', (event) => {
    if (!event.isPrimary) return;
    if (isDraggingCard) canvas.focus({ focusVisible: false });
    session.act((draft) => {
      if (isDraggingCard) draft.press(...at(event), false, false);
      draft.release();
    });
    isDraggingCard = false;
  });
  on('pointercancel', lose);
  on('pointerleave', lose);
  addEventListener('blur', lose, { signal });
  on('contextmenu', (event) => {
    event.preventDefault();
    canvas.focus({ focusVisible: false });
    onMenu?.(event, ...at(event));
  });

  // On the frame and not the canvas, or a pinch over a floating button would zoom the page.
  const frame = canvas.parentElement ?? canvas;
  frame.addEventListener(
    'wheel',
    (event) => {
      zoom(zoomPerStep ** wheelSteps(event), event);
    },
    { signal, passive: false },
  );
  let pinched = 1;
  frame.addEventListener('gesturestart', () => (pinched = 1), { signal });
  frame.addEventListener(
    'gesturechange',
    (event) => {
      const { scale } = event as GestureEvent;
      zoom(scale / pinched, event as GestureEvent);
      pinched = scale;
    },
    { signal },
  );
}
