import type { JSX } from 'preact';

import { Button } from './button.tsx';
import { Dialog } from './dialog.tsx';
import { Fault } from './fault.tsx';

/** In place of a dialog whose code could not be fetched. */
export function DownloadFailure({ reason, onBack }: { reason: string; onBack: () => void }): JSX.Element {
  return (
    <Dialog label="Not downloaded">
      <Fault reason={reason} />
      <Button isPrimary isBack onClick={onBack}>
        Back
      </Button>
    </Dialog>
  );
}
