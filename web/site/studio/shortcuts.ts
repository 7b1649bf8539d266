// The studio's keys.
import type { ShortcutRow } from '#web/shell/editor/shortcuts-button.tsx';
import { bindKeys, commonShortcuts, mod, type Shortcuts } from '#web/shell/editor/shortcuts.ts';

import type { Action, Session } from './session.ts';

const shortcuts: Shortcuts<Action | 'rename'> = {
  ...commonShortcuts,
  n: 'next',
  b: 'previous',
  r: 'rename',
  f2: 'rename',
  m: 'merge',
  g: 'group',
  u: 'ungroup',
  h: 'hide',
  w: 'further',
  s: 'nearer',
  l: 'look',
  p: 'play',
  x: 'xray',
  v: 'preview',
};

export const shortcutRows: ShortcutRow[] = [
  ['Select next, previous', 'N', 'B'],
  ['Select several', 'Shift+click'],
  ['Select all', `${mod}+A`],
  ['Rename', 'R'],
  ['Move', 'Drag', 'Arrows'],
  ['Move away, nearer', 'W', 'S'],
  ['Merge', 'M'],
  ['Group, ungroup', 'G', 'U'],
  ['Hide or show', 'H'],
  ['Undo, redo', `${mod}+Z`, 'Y'],
  ['Play', 'P'],
  ['X-ray', 'X'],
  ['Preview', 'V'],
  ['Look around', 'Drag the floor'],
  ['Pan', 'Alt+drag', 'Middle drag'],
  ['Zoom', 'Wheel', '+', '−'],
  ['Fit all, the selection', 'F', 'L'],
  ['Cancel', 'Esc'],
];

export function bindShortcuts(session: Session, signal: AbortSignal): void {
  const perform = (action: Action | 'rename'): void => {
    if (action === 'rename') {
      const label = document.querySelector<HTMLInputElement>('.inspector .text input');
      label?.focus();
      label?.select();
    } else {
      session.perform(action === 'hide' && !session.state.value.can.hide ? 'show' : action);
    }
  };
  bindKeys(session, shortcuts, perform, signal);
}
