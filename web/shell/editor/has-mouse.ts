import { useLayoutEffect, useState } from 'preact/hooks';

/** Prerendering assumes that there is one. */
let hasSeenMouse = typeof matchMedia === 'undefined';

/** A tablet's main pointer stays coarse when it is given a mouse, so one that moves counts too. */
export function useHasMouse(): boolean {
  const [hasMouse, setHasMouse] = useState(() => hasSeenMouse || !matchMedia('(pointer: coarse)').matches);
  useLayoutEffect(() => {
    const listening = new AbortController();
    const onMove = ({ pointerType }: PointerEvent): void => {
      if (pointerType === 'mouse') setHasMouse((hasSeenMouse = true));
    };
    if (!hasMouse) addEventListener('pointermove', onMove, listening);
    return () => {
      listening.abort();
    };
  }, [hasMouse]);
  return hasMouse;
}
