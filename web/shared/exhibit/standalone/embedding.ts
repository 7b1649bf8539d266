// Being a good guest in another page's frame.
import { useEffect, useState } from 'preact/hooks';

import { stageId } from '../stage.ts';

const hintMs = 1500;

export const isEmbedded = (): boolean => window !== top;

/**
 * Leaves the wheel to the page round the frame, unless Ctrl or ⌘ is held, as it is in a trackpad's pinch.
 * Gives whether the visitor has just scrolled over the model, and so may want to be told.
 */
export function useWheelPassing(): boolean {
  const [isHinting, setHinting] = useState(false);
  useEffect(() => {
    let timer: number | undefined;
    const onWheel = (event: WheelEvent): void => {
      const isOverModel = event.target instanceof Element && event.target.id === stageId;
      const isPassed = isOverModel && !event.ctrlKey && !event.metaKey && !document.fullscreenElement;
      setHinting(isPassed);
      if (!isPassed) return;
      event.stopPropagation();
      clearTimeout(timer);
      timer = window.setTimeout(setHinting, hintMs, false);
    };
    if (isEmbedded()) addEventListener('wheel', onWheel, { capture: true, passive: true });
  }, []);
  return isHinting;
}
