import { Keyboard } from 'lucide';
import type { JSX } from 'preact';

import { Button } from '../components/button.tsx';
import { Dialog } from '../components/dialog.tsx';
import { ToolButton } from './tool-button.tsx';
import { useDialog } from './use-dialog.ts';

export type ShortcutRow = [what: string, ...keys: string[]];

function ShortcutsDialog({ shortcuts, onClose }: { shortcuts: ShortcutRow[]; onClose: () => void }): JSX.Element {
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

export function ShortcutsButton({ shortcuts }: { shortcuts: ShortcutRow[] }): JSX.Element {
  const help = useDialog();
  return (
    <>
      <ToolButton isIconOnly spec={['Shortcuts', Keyboard]} onClick={help.open} />
      {help.isOpen && <ShortcutsDialog shortcuts={shortcuts} onClose={help.close} />}
    </>
  );
}
