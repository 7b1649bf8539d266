// Mouse and fingers on a scene that can be circled: a drag turns it, a wheel or a pinch zooms, and the rest are taps.
import { onLeavingPage } from './actions.ts';
import { wheelSteps } from './wheel.ts';

/** Points run from -1 to 1 across the canvas, with y up. */
export interface OrbitApi {
  pointAt(x: number, y: number): void;
  pointAway(): void;
  /** In canvas heights. */
  turn(x: number, y: number): void;
  /** Above 1 is closer. */
  zoom(factor: number): void;
}

const dragPixels = 5;
const zoomPerStep = 1.15;

export function pointOn(canvas: Element, { clientX, clientY }: MouseEvent): [x: number, y: number] {
  const { left, top, width, height } = canvas.getBoundingClientRect();
  return [((clientX - left) / width) * 2 - 1, 1 - ((clientY - top) / height) * 2];
}

const apart = (a: MouseEvent, b: MouseEvent): number => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);

export const isDrag = (press: MouseEvent, now: MouseEvent): boolean => apart(press, now) > dragPixels;

export function bindOrbit(canvas: HTMLElement, scene: OrbitApi, onTap: (x: number, y: number) => void): void {
  /** The latest event of each pointer that is down. */
  const down = new Map<number, PointerEvent>();
  /** The press that may yet be a tap. */
  let press: PointerEvent | undefined;

  canvas.addEventListener('pointerdown', (event) => {
    canvas.setPointerCapture(event.pointerId);
    down.set(event.pointerId, event);
    press = down.size === 1 && event.button === 0 ? event : undefined;
  });
  canvas.addEventListener('pointermove', (event) => {
    const last = down.get(event.pointerId);
    if (!last) {
      scene.pointAt(...pointOn(canvas, event));
      return;
    }
    if (press && !isDrag(press, event)) return;
    press = undefined;
    down.set(event.pointerId, event);
    scene.pointAway();
    const other = [...down.values()].find((pointer) => pointer !== event);
    const height = canvas.clientHeight;
    if (other) scene.zoom(Math.max(apart(event, other), 1) / Math.max(apart(last, other), 1));
    else scene.turn((event.clientX - last.clientX) / height, (last.clientY - event.clientY) / height);
  });
  canvas.addEventListener('pointerup', (event) => {
    if (press?.pointerId === event.pointerId) onTap(...pointOn(canvas, event));
  });
  canvas.addEventListener('lostpointercapture', ({ pointerId }) => {
    down.delete(pointerId);
    press = undefined;
  });
  canvas.addEventListener('pointerleave', () => {
    scene.pointAway();
  });
  onLeavingPage(() => {
    down.clear();
    press = undefined;
  });

  const onWheel = (event: WheelEvent): void => {
    event.preventDefault();
    scene.zoom(zoomPerStep ** wheelSteps(event));
  };
  canvas.addEventListener('wheel', onWheel, { passive: false });
  canvas.addEventListener('contextmenu', (event) => {
    event.preventDefault();
  });
}
