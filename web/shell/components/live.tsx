// Values that change every frame go straight to their elements, without rendering anything again.
import type { JSX, RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

import type { Observable } from '../observable.ts';

/** Calls `show` with the referenced element now, and whenever the source changes. */
export function useLive<Target extends Element, Value>(
  source: Observable<Value>,
  show: (element: Target, value: Value) => void,
): RefObject<Target | null> {
  const target = useRef<Target>(null);
  useLayoutEffect(() => {
    const update = (value: Value): void => {
      if (target.current) show(target.current, value);
    };
    update(source.value);
    return source.subscribe(update);
  });
  return target;
}

interface LiveTextProps<Value> {
  of: Observable<Value>;
  text: (value: Value) => string | number;
  class?: string;
}

export function LiveText<Value>({ of, text, class: variant }: LiveTextProps<Value>): JSX.Element {
  const span = useLive<HTMLSpanElement, Value>(of, (element, value) => {
    const next = String(text(value));
    if (element.textContent !== next) element.textContent = next;
  });
  return <span ref={span} class={variant} />;
}
