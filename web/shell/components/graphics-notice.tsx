import { RotateCcw } from 'lucide';
import type { JSX } from 'preact';

import { Button } from './button.tsx';
import { Dialog } from './dialog.tsx';

/** Shown in place of a game's menu while its graphics context is lost. */
export function GraphicsNotice({ isGone }: { isGone: boolean }): JSX.Element {
  const reload = (): void => {
    location.reload();
  };
  return (
    <Dialog label="Graphics interrupted">
      <h2>Graphics interrupted</h2>
      <p role="status">
        {isGone
          ? 'The browser has not given the graphics back. Close other tabs that use 3D, then reload this page.'
          : 'The game is paused while the browser restarts its graphics. Nothing is lost.'}
      </p>
      {isGone && (
        <Button isPrimary icon={RotateCcw} onClick={reload}>
          Reload
        </Button>
      )}
    </Dialog>
  );
}
