// Keys by their place on the keyboard, so that every layout plays alike.
import { Emitter } from '../observable.ts';
import { type Actions, onLeavingPage } from './actions.ts';

export interface KeyBindings<Action> {
  /** By KeyboardEvent.code. Ignored while a control has focus; in a menu, they can be held but not pressed. */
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

/** It outlasts any one level, so that a key can be held from one into the next. */
const keysDown = new Set<string>();
const allLetGo = new Emitter<void>();

export const isIn = ({ target }: Event, selector: string): boolean =>
  target instanceof Element && target.closest(selector) !== null;

const isForGame = (event: KeyboardEvent): boolean =>
  !event.ctrlKey && !event.metaKey && !event.altKey && !isIn(event, 'input, select, textarea');

export function startKeyboard(): void {
  const letGo = (): void => {
    keysDown.clear();
    allLetGo.emit();
  };
  addEventListener('keydown', (event) => {
    if (!event.repeat && isForGame(event)) keysDown.add(event.code);
  });
  addEventListener('keyup', ({ code, key }) => {
    keysDown.delete(code);
    // macOS reports no release for keys that were let go while Command was down.
    if (key === 'Meta') letGo();
  });
  onLeavingPage(letGo);
}

/** Focus on a button would take Space and Enter from the game. */
export function giveKeysToGame(): void {
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
}

export function bindKeyboard<Action extends string>(
  actions: Actions<Action>,
  { held, anywhere }: KeyBindings<Action>,
  signal: AbortSignal,
): void {
  const onDown = (event: KeyboardEvent): void => {
    const { code, repeat, defaultPrevented } = event;
    const action = anywhere[code] ?? held[code];
    if (action === undefined || !isForGame(event)) return;
    if (!defaultPrevented && (code in anywhere || !isIn(event, 'a, button, dialog'))) {
      event.preventDefault();
      if (!repeat) actions.hold(code, action);
    } else if (!repeat && isIn(event, 'dialog, [data-menu]')) {
      // A game waits behind a menu, and a key that goes down there may still be down when play goes on.
      actions.holdWithoutPress(code, action);
    }
  };
  const onUp = ({ code }: KeyboardEvent): void => {
    actions.release(code);
  };
  for (const code of keysDown) {
    const action = anywhere[code] ?? held[code];
    if (action !== undefined) actions.holdWithoutPress(code, action);
  }
  addEventListener('keydown', onDown, { signal });
  addEventListener('keyup', onUp, { signal });
  allLetGo.subscribe(() => {
    actions.clear();
  }, signal);
}
