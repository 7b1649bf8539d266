// Passes the mouse and fingers on to the client.
import type { Client, Contact } from '#wasm/cursors.js';
import { onLeavingPage } from '#web/shell/input/actions.ts';
import { wheelSteps } from '#web/shell/input/wheel.ts';

export interface PointerBackend {
  press(contact: Contact): void;
  lift(contact: Contact, withShift: boolean): void;
}

function contactOf({ pointerId, clientX, clientY, pointerType, timeStamp }: PointerEvent): Contact {
  return {
    id: pointerId,
    pixel: { x: clientX, y: clientY },
    isTouch: pointerType !== 'mouse',
    timeS: timeStamp / 1000,
  };
}

/** The canvas fills the window. */
export function bindPointer(
  canvas: HTMLCanvasElement,
  backend: PointerBackend,
  { act, letGo }: { act: (command: (client: Client) => void) => void; letGo: () => void },
): void {
  const on = <Name extends keyof HTMLElementEventMap>(
    name: Name,
    command: (client: Client, event: HTMLElementEventMap[Name]) => void,
  ): void => {
    canvas.addEventListener(
      name,
      (event) => {
        act((client) => {
          command(client, event);
        });
      },
      { passive: false },
    );
  };
  on('pointerdown', (_, event) => {
    if (event.button !== 0) return;
    canvas.setPointerCapture(event.pointerId);
    backend.press(contactOf(event));
  });
  on('pointermove', (client, event) => {
    client.move(contactOf(event));
    // While another button is down, letting go of the first arrives as a move.
    if (event.button === 0 && event.buttons % 2 === 0) backend.lift(contactOf(event), event.shiftKey);
  });
  on('pointerup', (_, event) => {
    backend.lift(contactOf(event), event.shiftKey);
  });
  canvas.addEventListener('pointercancel', letGo);
  on('pointerleave', (client, { pointerType }) => {
    if (pointerType === 'mouse') client.leave();
  });
  on('wheel', (client, event) => {
    event.preventDefault();
    client.turnWheel(wheelSteps(event), { x: event.clientX, y: event.clientY });
  });
  for (const name of ['contextmenu', 'gesturestart'])
    canvas.addEventListener(name, (event) => {
      event.preventDefault();
    });
  onLeavingPage(letGo);
}
