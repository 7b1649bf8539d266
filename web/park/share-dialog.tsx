import { Copy, Download } from 'lucide';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';

import { packageExtension } from '#web/maps/package.ts';
import { Button } from '#web/shell/components/button.tsx';
import { Dialog } from '#web/shell/components/dialog.tsx';
import { useLinkField } from '#web/shell/components/link-field.tsx';
import { offerFile } from '#web/shell/loading.ts';

import { fileNameFor, share } from './sharing.ts';

interface ShareDialogProps {
  /** A sentence that says what is shared. */
  what: string;
  mapId: string;
  /** The screen that the link leads to. */
  opensAt: string;
  /** Called once, as the dialog opens. */
  pack: () => BlobPart;
  onBack: () => void;
}

export function ShareDialog({ what, mapId, opensAt, pack, onBack }: ShareDialogProps): JSX.Element {
  const [shared, setShared] = useState<Awaited<ReturnType<typeof share>>>();
  useEffect(() => {
    void share(pack(), opensAt).then(setShared);
  }, []);
  const { link, file } = shared ?? {};
  const [field, copy] = useLinkField(link);
  return (
    <Dialog label="Share">
      <h2>Share</h2>
      <p>
        {what}{' '}
        {shared &&
          (link
            ? 'It is all in the link.'
            : 'It is too large for a link. Send the file; it opens in free play and the builder.')}
      </p>
      {field}
      <div class="actions">
        {link && (
          <Button isPrimary icon={Copy} onClick={copy}>
            Copy link
          </Button>
        )}
        <Button isBack onClick={onBack}>
          Back
        </Button>
        {file && (
          <Button
            icon={Download}
            onClick={() => {
              offerFile(fileNameFor(mapId, packageExtension), file);
            }}
          >
            Save file
          </Button>
        )}
      </div>
    </Dialog>
  );
}
