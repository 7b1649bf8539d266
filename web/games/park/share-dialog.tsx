import { Copy, Download } from 'lucide';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';

import { linkTo } from '#web/shared/maps/link.ts';
import { chatLinkLength, packageExtension } from '#web/shared/maps/package.ts';
import { Button } from '#web/shell/components/button.tsx';
import { Dialog } from '#web/shell/components/dialog.tsx';
import { Fault } from '#web/shell/components/fault.tsx';
import { useLinkField } from '#web/shell/components/link-field.tsx';
import { fileNameFor } from '#web/shell/file-name.ts';
import { offerFile, reasonOf } from '#web/shell/loading.ts';
import { deflate } from '#web/shell/packed-text.ts';

/** Mail programs too cut or refuse addresses that are much longer. */
const maxLinkLength = 8000;

interface ShareDialogProps {
  /** A sentence that says what is shared. */
  what: string;
  /** The map's, for the file. */
  name: string;
  /** The screen that the link leads to. */
  opensAt: string;
  /** Called once, as the dialog opens. */
  pack: () => Uint8Array<ArrayBuffer>;
  onBack: () => void;
}

function adviceOn({ length }: string): string {
  if (length <= chatLinkLength) return 'It is all in the link.';
  const opens = 'it opens in free play and the builder.';
  if (length > maxLinkLength) return `It is too large for a link. Send the file; ${opens}`;
  const [has, allows] = [length.toLocaleString('en'), chatLinkLength.toLocaleString('en')];
  return `Its link has ${has} characters, and Discord allows ${allows}. For that, send the file; ${opens}`;
}

export function ShareDialog({ what, name, opensAt, pack, onBack }: ShareDialogProps): JSX.Element {
  const [packed] = useState(pack);
  const [link, setLink] = useState<string>();
  const [fault, setFault] = useState<string>();
  useEffect(() => {
    linkTo(opensAt, packed).then(setLink, (error: unknown) => {
      setFault(`The link could not be made. ${reasonOf(error)} The file can still be saved.`);
    });
  }, []);
  const hasLink = link !== undefined && link.length <= maxLinkLength;
  const hasNone = fault !== undefined || (link !== undefined && !hasLink);
  const [field, copy] = useLinkField(hasLink ? link : undefined);
  const save = async (): Promise<void> => {
    offerFile(fileNameFor(name, packageExtension), await deflate(packed));
  };
  return (
    <Dialog label="Share">
      <h2>Share</h2>
      <p>
        {what} {link ? adviceOn(link) : !fault && 'Making the link…'}
      </p>
      <Fault reason={fault} />
      {field}
      <div class="actions">
        {!hasNone && (
          <Button isPrimary isIdle={!hasLink} icon={Copy} onClick={copy}>
            Copy link
          </Button>
        )}
        <Button isBack onClick={onBack}>
          Back
        </Button>
        <Button isPrimary={hasNone} icon={Download} onClick={() => void save()}>
          Save file
        </Button>
      </div>
    </Dialog>
  );
}
