// Two fingers on an editor's canvas pan and zoom it, whatever the first of them had begun.
import type { EditorSession } from './session.ts';

type Pixel = [x: number, y: number];

/** Listens ahead of the canvas, and keeps a second finger's gesture from it. */
export function bindTwoFingers(session: EditorSession, at: (event: MouseEvent) => Pixel, signal: AbortSignal): void {
  const fingers = new Map<number, Pixel>();
  /** How far apart they last were. It stays defined until both are lifted. */
  let spread: number | undefined;

  const follow = ([firstX, firstY]: Pixel, [secondX, secondY]: Pixel, isNew: boolean): void => {
    const middle: Pixel = [(firstX + secondX) / 2, (firstY + secondY) / 2];
    const apart = Math.max(Math.hypot(firstX - secondX, firstY - secondY), 1);
    session.updateView((draft) => {
      if (isNew) {
        draft.losePointer();
        draft.press(...middle, false, true);
      } else {
        draft.move(...middle);
        draft.zoom(apart / (spread ?? apart), ...middle);
      }
    });
    spread = apart;
  };
  const onPointer = (event: PointerEvent): void => {
    const { type, pointerId } = event;
    if (event.pointerType !== 'touch' || event.target !== session.graphics.canvas) return;
    if (type === 'pointerup' || type === 'pointercancel') fingers.delete(pointerId);
    else fingers.set(pointerId, at(event));
    const [first, second] = fingers.values();
    if (first && second) follow(first, second, type !== 'pointermove');
    if (spread === undefined) return;
    event.stopPropagation();
    if (fingers.size === 0) spread = undefined;
  };
  for (const type of ['pointerdown', 'pointermove', 'pointerup', 'pointercancel'] as const)
    addEventListener(type, onPointer, { signal, capture: true });
}
