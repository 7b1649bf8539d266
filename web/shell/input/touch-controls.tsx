// On-screen controls that are held. Each finger is its own source, so several work at once.
import type { ComponentChildren, JSX, RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

import type { Actions } from './actions.ts';

interface ControlProps<Action extends string> {
  actions: Actions<Action>;
  action: Action;
  label: string;
}

/** Holds the action for each pointer that is down on the element, and shows that on the element. */
function useHeld<Control extends HTMLElement, Action extends string>(
  { actions, action }: ControlProps<Action>,
  amountAt: (event: PointerEvent, area: DOMRect) => number,
): RefObject<Control | null> {
  const control = useRef<Control>(null);
  useLayoutEffect(() => {
    const element = control.current;
    if (!element) return;
    const pointers = new Set<number>();
    const sourceOf = (pointer: number): string => `pointer ${String(pointer)}`;
    const show = (amount: number): void => {
      element.toggleAttribute('data-held', pointers.size > 0);
      element.style.setProperty('--amount', String(amount));
      if (element.role === 'slider') element.ariaValueNow = amount.toFixed(2);
    };
    const lift = (pointer: number): void => {
      if (pointers.delete(pointer)) actions.release(sourceOf(pointer));
      if (pointers.size === 0) show(0);
    };
    const liftAll = (): void => {
      pointers.forEach(lift);
    };
    const move = (event: PointerEvent): void => {
      if (!pointers.has(event.pointerId)) return;
      const amount = amountAt(event, element.getBoundingClientRect());
      actions.hold(sourceOf(event.pointerId), action, amount);
      show(amount);
    };
    const press = (event: PointerEvent): void => {
      element.setPointerCapture(event.pointerId);
      pointers.add(event.pointerId);
      move(event);
    };

    const listening = new AbortController();
    const { signal } = listening;
    element.addEventListener('pointerdown', press, { signal });
    element.addEventListener('pointermove', move, { signal });
    for (const end of ['pointerup', 'pointercancel', 'lostpointercapture'] as const) {
      element.addEventListener(
        end,
        (event) => {
          lift(event.pointerId);
        },
        { signal },
      );
    }
    // These would zoom, magnify, open a menu, or take the keyboard's focus from the game.
    for (const gesture of ['touchstart', 'mousedown', 'contextmenu']) {
      element.addEventListener(
        gesture,
        (event) => {
          event.preventDefault();
        },
        { signal, passive: false },
      );
    }
    const unsubscribe = actions.cleared.subscribe(liftAll);
    return () => {
      listening.abort();
      unsubscribe();
      liftAll();
    };
  }, [actions, action, amountAt]);
  return control;
}

const fully = (): number => 1;

export function HoldButton<Action extends string>(
  props: ControlProps<Action> & { class?: string; children: ComponentChildren },
): JSX.Element {
  const button = useHeld<HTMLButtonElement, Action>(props, fully);
  return (
    <button ref={button} class={`hold-button ${props.class ?? ''}`} aria-label={props.label} tabIndex={-1} data-hold>
      {props.children}
    </button>
  );
}

/** The thumb is as wide as the track is high, and stops at its ends. */
function alongTrack({ clientX }: PointerEvent, { left, width, height }: DOMRect): number {
  return Math.max(-1, Math.min(1, (clientX - left - width / 2) / ((width - height) / 2)));
}

/** From -1 to 1, and back to the middle when it is let go. */
export function HoldSlider<Action extends string>(
  props: ControlProps<Action> & { children: ComponentChildren },
): JSX.Element {
  const track = useHeld<HTMLDivElement, Action>(props, alongTrack);
  return (
    <div
      ref={track}
      class="hold-slider"
      role="slider"
      aria-label={props.label}
      aria-valuemin={-1}
      aria-valuemax={1}
      aria-valuenow={0}
    >
      <span class="hold-slider-thumb">{props.children}</span>
    </div>
  );
}
