// The builder's keys, and the clipboard.
import { isIn } from '#web/shell/input/keyboard.ts';

import type { Action, Session } from './session.ts';

/** Mod is Ctrl or Cmd. */
const actions: Partial<Record<string, Action>> = {
  r: 'rotate',
  v: 'useSelect',
  b: 'useBrush',
  f: 'fit',
  p: 'toggle3d',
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
  'mod+d': 'duplicate',
  'mod+z': 'undo',
  'mod+y': 'redo',
  'mod+shift+z': 'redo',
};

function chordOf({ key, code, ctrlKey, metaKey, shiftKey }: KeyboardEvent): string {
  // Letters go by what is printed on the key, as the hints name them. A keyboard with another alphabet has QWERTY's
  // printed beside its own.
  const name = (/[^ -~\p{Script=Latin}]|^(Unidentified)?$/u.test(key) ? code.replace('Key', '') : key).toLowerCase();
  return ctrlKey || metaKey ? `mod+${shiftKey ? 'shift+' : ''}${name}` : name;
}

const isElsewhere = (event: Event): boolean =>
  event.defaultPrevented || isIn(event, 'input:not([type=checkbox], [type=color]), dialog, [role=menu]');

export function bindShortcuts(session: Session, signal: AbortSignal): void {
  const { canvas } = session.graphics;
  const onKey = (event: KeyboardEvent): void => {
    const leavesSearch = event.key === 'Escape' && isIn(event, '[type=search]');
    if ((isElsewhere(event) && !leavesSearch) || event.altKey) return;
    const chord = chordOf(event);
    // A dropdown has its own uses for letters and arrows.
    if (isIn(event, 'select') && /^(.|arrow.*)$/.test(chord)) return;
    const action = actions[chord];
    if (action) {
      if (!leavesSearch) event.preventDefault();
      session.perform(action);
    } else if (chord === 'enter' && event.target === canvas) {
      session.act((draft) => {
        draft.press(canvas.clientWidth / 2, canvas.clientHeight / 2, false, false);
        draft.release();
      });
    }
  };
  const onClipboard = (event: ClipboardEvent): void => {
    const { type, clipboardData } = event;
    const copiesText = type !== 'paste' && getSelection()?.isCollapsed === false && event.target !== canvas;
    if (isElsewhere(event) || !clipboardData || copiesText) return;
    event.preventDefault();
    session.act((draft) => {
      if (type === 'paste') {
        draft.paste(clipboardData.getData('text/plain'));
        return;
      }
      const text = type === 'cut' ? draft.cut() : draft.copy();
      if (text) clipboardData.setData('text/plain', text);
    });
  };
  addEventListener('keydown', onKey, { signal });
  for (const type of ['copy', 'cut', 'paste'] as const) document.addEventListener(type, onClipboard, { signal });
}
