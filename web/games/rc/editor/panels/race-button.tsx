import { Flag } from 'lucide';
import type { JSX } from 'preact';

import { query } from '#web/shell/address.ts';
import { Button } from '#web/shell/components/button.tsx';
import { Dialog } from '#web/shell/components/dialog.tsx';
import { useDialog } from '#web/shell/editor/use-dialog.ts';

import { linkTo } from '../links.ts';
import type { PanelProps } from '../session.ts';

/** It asks first if the track has faults. */
export function RaceButton({ session, state }: PanelProps): JSX.Element {
  const warning = useDialog();
  const hasFaults = state.faults.length > 0;
  // The link is made only now, so that it has what is still being typed.
  const race = (): void => {
    warning.close();
    session.commitTypedText();
    location.assign(linkTo(session, query()));
  };
  return (
    <>
      <Button isPrimary={!hasFaults} icon={Flag} isDisabled={!state.isClosed} onClick={hasFaults ? warning.open : race}>
        Race it
      </Button>
      {warning.isOpen && (
        <Dialog label="This track has faults">
          <h2>This track has faults</h2>
          <p>Cars may not get round it, and it cannot be published until they are mended. They are marked in red.</p>
          <div class="actions">
            <Button isPrimary isBack onClick={warning.close}>
              Keep editing
            </Button>
            <Button onClick={race}>Race anyway</Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
