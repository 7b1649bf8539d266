// A value that pages and plain code can both watch.
import { useLayoutEffect, useState } from 'preact/hooks';

export type Unsubscribe = () => void;

export class Emitter<Value> {
  readonly #listeners = new Set<(value: Value) => void>();

  /** Until what it returns is called, or the signal aborts. */
  subscribe(listener: (value: Value) => void, signal?: AbortSignal): Unsubscribe {
    const unsubscribe = (): boolean => this.#listeners.delete(listener);
    this.#listeners.add(listener);
    signal?.addEventListener('abort', unsubscribe);
    return unsubscribe;
  }

  emit(value: Value): void {
    for (const listener of [...this.#listeners]) listener(value);
  }
}

export class Observable<Value> extends Emitter<Value> {
  #value: Value;

  constructor(value: Value) {
    super();
    this.#value = value;
  }

  get value(): Value {
    return this.#value;
  }

  set value(next: Value) {
    if (next === this.#value) return;
    this.#value = next;
    this.emit(next);
  }
}

/** Renders the component again whenever this part of the value changes. */
export function usePart<Value, Part>(source: Observable<Value>, partOf: (value: Value) => Part): Part {
  const [, refresh] = useState({});
  const shown = partOf(source.value);
  useLayoutEffect(() => {
    const update = (value: Value): void => {
      if (partOf(value) !== shown) refresh({});
    };
    update(source.value);
    return source.subscribe(update);
  }, [source, shown]);
  return shown;
}

/** Renders the component again whenever the value changes. */
export const useValue = <Value>(source: Observable<Value>): Value => usePart(source, (value) => value);
