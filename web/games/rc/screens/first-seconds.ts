import { useLayoutEffect, useState } from 'preact/hooks';

import { frames } from '#web/shell/frames.ts';

/** True for that long after the component appears, by the game's clock. */
export function useFirstSeconds(seconds: number): boolean {
  const [isEarly, setIsEarly] = useState(true);
  useLayoutEffect(() => {
    let left = seconds;
    return frames.subscribe(({ elapsedSeconds }) => {
      left -= elapsedSeconds;
      if (left <= 0) setIsEarly(false);
    });
  }, [seconds]);
  return isEarly;
}
