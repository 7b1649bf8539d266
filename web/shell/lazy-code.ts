// Code that a game's first frame does not need. It is fetched just after that, or sooner if it is wanted.
import { useLayoutEffect } from 'preact/hooks';

import { frames } from './frames.ts';
import { downloaded, reasonOf } from './loading.ts';
import { Observable, useValue } from './observable.ts';

const prefetchAfterSeconds = 0.5;

export class LazyCode<Code extends object> {
  /** Undefined until it has come, or the reason why it could not. */
  readonly code = new Observable<Code | string | undefined>(undefined);
  readonly #download: () => Promise<Code>;

  /** `what` starts a sentence. */
  constructor(what: string, load: () => Promise<Code>) {
    this.#download = () => downloaded(what, load());
  }

  /** After a failure it tries again. */
  fetch(): void {
    if (typeof this.code.value === 'object') return;
    void this.#download()
      .catch(reasonOf)
      .then((code) => (this.code.value = code));
  }

  /** Call it once the game is running. */
  prefetch(): void {
    let left = prefetchAfterSeconds;
    const stop = frames.subscribe(({ elapsedSeconds }) => {
      left -= elapsedSeconds;
      if (left > 0) return;
      stop();
      this.fetch();
    });
  }
}

/** Renders the component again when the code comes. */
export function useLazyCode<Code extends object>(lazy: LazyCode<Code>, isWanted: boolean): Code | string | undefined {
  useLayoutEffect(() => {
    if (isWanted) lazy.fetch();
  }, [lazy, isWanted]);
  return useValue(lazy.code);
}
