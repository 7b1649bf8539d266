// Keys by their place on the keyboard, so that every layout plays alike.
import type { Actions } from './actions.ts';

export interface KeyBindings<Action> {
  /** By KeyboardEvent.code. Ignored while a control or a dialog has focus. */
  held: Partial<Record<string, Action>>;
  /** These work in menus too, unless the menu has a use for the key. */
  anywhere: Partial<Record<string, Action>>;
}

export const drivingKeys = {
  KeyW: 'forward',
  ArrowUp: 'forward',
  KeyS: 'backward',
  ArrowDown: 'backward',
  KeyA: 'left',
  ArrowLeft: 'left',
  KeyD: 'right',
  ArrowRight: 'right',
} as const;

const fields = 'input, select, textarea';

export function bindKeyboard<Action extends string>(
  actions: Actions<Action>,
  bindings: KeyBindings<Action>,
  signal: AbortSignal,
): void {
  const onDown = (event: KeyboardEvent): void => {
    const isIn = (selector: string): boolean =>
      event.target instanceof Element && event.target.closest(selector) !== null;
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey || isIn(fields)) return;
    const action = bindings.anywhere[event.code] ?? (isIn('a, button, dialog') ? undefined : bindings.held[event.code]);
    if (action === undefined) return;
    event.preventDefault();
    if (!event.repeat) actions.hold(event.code, action);
  };
  const onUp = (event: KeyboardEvent): void => {
    actions.release(event.code);
    // macOS reports no release for keys that were let go while Command was down.
    if (event.key === 'Meta') actions.clear();
  };
  addEventListener('keydown', onDown, { signal });
  addEventListener('keyup', onUp, { signal });
}
