// An editor's keys.
import { isIn } from '../input/keyboard.ts';
import type { EditorSession } from './session.ts';

/** What the hints call the key that chords call mod. */
export const mod = /Mac|iP/.test(navigator.userAgent) ? '⌘' : 'Ctrl';

/** By chord: a key's name in lower case, after mod+ or mod+shift+. Mod is Ctrl or Cmd. */
export type Shortcuts<Action> = Partial<Record<string, Action>>;

/** The keys that mean the same in every editor. */
export const commonShortcuts = {
  f: 'fit',
  '+': 'zoomIn',
  '=': 'zoomIn',
  '-': 'zoomOut',
  delete: 'delete',
  backspace: 'delete',
  escape: 'escape',
  arrowleft: 'left',
  arrowright: 'right',
  arrowup: 'up',
  arrowdown: 'down',
  'mod+a': 'selectAll',
  'mod+z': 'undo',
  'mod+y': 'redo',
  'mod+shift+z': 'redo',
} as const;

function chordOf({ key, code, ctrlKey, metaKey, shiftKey }: KeyboardEvent): string {
  // Letters go by what is printed on the key, as the hints name them. A keyboard with another alphabet has QWERTY's
  // printed beside its own.
  const name = (/[^ -~\p{Script=Latin}]|^(Unidentified)?$/u.test(key) ? code.replace('Key', '') : key).toLowerCase();
  return ctrlKey || metaKey ? `mod+${shiftKey ? 'shift+' : ''}${name}` : name;
}

/** Whether it is meant for a field, a dialog or a menu, and not for the document. */
export const isElsewhere = (event: Event): boolean =>
  event.defaultPrevented ||
  isIn(event, 'input:not([type=checkbox], [type=color], [type=range]), textarea, dialog, [role=menu]');

/** Enter on the canvas clicks its middle. */
export function bindKeys<Action>(
  session: EditorSession,
  shortcuts: Shortcuts<Action>,
  perform: (action: Action) => void,
  signal: AbortSignal,
): void {
  const { canvas } = session.graphics;
  const onKey = (event: KeyboardEvent): void => {
    const leavesSearch = event.key === 'Escape' && isIn(event, '[type=search]');
    if ((isElsewhere(event) && !leavesSearch) || event.altKey) return;
    const chord = chordOf(event);
    // A dropdown has its own uses for letters and arrows.
    if (isIn(event, 'select') && /^(.|arrow.*)$/.test(chord)) return;
    if (isIn(event, '[type=range]') && chord.startsWith('arrow')) return;
    const action = shortcuts[chord];
    if (action !== undefined) {
      if (!leavesSearch) event.preventDefault();
      perform(action);
    } else if (chord === 'enter' && event.target === canvas) {
      session.act((draft) => {
        draft.press(canvas.clientWidth / 2, canvas.clientHeight / 2, false, false);
        draft.release();
      });
    }
  };
  addEventListener('keydown', onKey, { signal });
}
