import type { JSX } from 'preact';

import { Button } from '#web/shell/components/button.tsx';
import { Dialog } from '#web/shell/components/dialog.tsx';

import { mod } from './action-button.tsx';

const shortcuts: [what: string, ...keys: string[]][] = [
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

export function ShortcutsDialog({ onClose }: { onClose: () => void }): JSX.Element {
  return (
    <Dialog label="Shortcuts" class="shortcuts">
      <h2>Shortcuts</h2>
      <dl>
        {shortcuts.map(([what, ...keys]) => (
          <div key={what}>
            <dt>{what}</dt>
            <dd>
              {keys.map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </dd>
          </div>
        ))}
      </dl>
      <Button isPrimary isBack onClick={onClose}>
        Close
      </Button>
    </Dialog>
  );
}
