// The builder's keys, and the clipboard.
import type { ShortcutRow } from '#web/shell/editor/shortcuts-button.tsx';
import { bindKeys, commonShortcuts, isElsewhere, mod, type Shortcuts } from '#web/shell/editor/shortcuts.ts';

import type { Action, Session } from './session.ts';

const shortcuts: Shortcuts<Action> = {
  ...commonShortcuts,
  r: 'rotate',
  v: 'useSelect',
  b: 'useBrush',
  p: 'toggle3d',
  'mod+d': 'duplicate',
};

export const shortcutRows: ShortcutRow[] = [
  ['Select & move', 'V'],
  ['Road brush', 'B'],
  ['Turn by 90°', 'R'],
  ['Nudge', 'Arrows'],
  ['Delete', 'Delete'],
  ['Duplicate', `${mod}+D`],
  ['Copy, cut, paste', `${mod}+C`, 'X', 'V'],
  ['Undo, redo', `${mod}+Z`, 'Y'],
  ['Select several', 'Shift+click', 'drag'],
  ['Select all', `${mod}+A`],
  ['Pan', 'Alt+drag', 'Middle drag'],
  ['Zoom', 'Wheel', '+', '−'],
  ['Fit map', 'F'],
  ['3D preview', 'P'],
  ['Click mid-canvas', 'Enter'],
  ['Cancel', 'Esc'],
];

export function bindShortcuts(session: Session, signal: AbortSignal): void {
  const { canvas } = session.graphics;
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
  bindKeys(session, shortcuts, session.perform.bind(session), signal);
  for (const type of ['copy', 'cut', 'paste'] as const) document.addEventListener(type, onClipboard, { signal });
}
