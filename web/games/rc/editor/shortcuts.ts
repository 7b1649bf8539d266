// The track editor's keys.
import type { ShortcutRow } from '#web/shell/editor/shortcuts-button.tsx';
import { bindKeys, commonShortcuts, mod, type Shortcuts } from '#web/shell/editor/shortcuts.ts';

import type { Action, Session } from './session.ts';

const shortcuts: Shortcuts<Action | 'drive'> = {
  ...commonShortcuts,
  t: 'drive',
  c: 'close',
  i: 'insert',
  n: 'next',
  b: 'previous',
  w: 'raise',
  s: 'lower',
  a: 'turnLeft',
  d: 'turnRight',
  q: 'viewLeft',
  e: 'viewRight',
  v: 'topView',
};

export const shortcutRows: ShortcutRow[] = [
  ['Test drive', 'T'],
  ['Close the loop', 'C'],
  ['Select next, previous', 'N', 'B'],
  ['Move', 'Arrows'],
  ['Raise, lower', 'W', 'S'],
  ['Turn', 'A', 'D'],
  ['Insert a point', 'I'],
  ['Delete', 'Delete'],
  ['Undo, redo', `${mod}+Z`, 'Y'],
  ['Select several', 'Shift+click', 'drag'],
  ['Select all', `${mod}+A`],
  ['Look around', 'Drag', 'Q', 'E'],
  ['Pan', 'Alt+drag', 'Middle drag'],
  ['Zoom', 'Wheel', '+', '−'],
  ['Fit track', 'F'],
  ['Top view', 'V'],
  ['Click mid-canvas', 'Enter'],
  ['Cancel', 'Esc'],
];

export function bindShortcuts(session: Session, signal: AbortSignal): void {
  const perform = (action: Action | 'drive'): void => {
    if (action === 'drive') session.startDriving('free');
    else session.perform(action);
  };
  bindKeys(session, shortcuts, perform, signal);
}
