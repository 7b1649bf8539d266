import { Copy, Download } from 'lucide';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';

import { Button } from '../components/button.tsx';
import { Dialog } from '../components/dialog.tsx';
import { Fault } from '../components/fault.tsx';
import { useLinkField } from '../components/link-field.tsx';
import { reasonOf } from '../loading.ts';
import { chatLinkLength } from './link.ts';

/** Mail programs too cut or refuse addresses that are much longer. */
const maxLinkLength = 8000;

interface LinkDialogProps {
  /** A sentence that says what is shared. */
  what: string;
  /** The screens that take the file, for when the link is too long. */
  fileOpensIn: string;
  /** Called once, as the dialog opens. */
  makeLink: () => Promise<string>;
  saveFile: () => unknown;
  onBack: () => void;
}

function adviceOn({ length }: string, fileOpensIn: string): string {
  if (length <= chatLinkLength) return 'It is all in the link.';
  const opens = `it opens in ${fileOpensIn}.`;
  if (length > maxLinkLength) return `It is too large for a link. Send the file; ${opens}`;
  const [has, allows] = [length.toLocaleString('en'), chatLinkLength.toLocaleString('en')];
  return `Its link has ${has} characters, and Discord allows ${allows}. For that, send the file; ${opens}`;
}

export function LinkDialog({ what, fileOpensIn, makeLink, saveFile, onBack }: LinkDialogProps): JSX.Element {
  const [link, setLink] = useState<string>();
  const [fault, setFault] = useState<string>();
  useEffect(() => {
    makeLink().then(setLink, (error: unknown) => {
      setFault(`The link could not be made. ${reasonOf(error)} The file can still be saved.`);
    });
  }, []);
  const hasLink = link !== undefined && link.length <= maxLinkLength;
  const hasNone = fault !== undefined || (link !== undefined && !hasLink);
  const [field, copy] = useLinkField(hasLink ? link : undefined);
  return (
    <Dialog label="Share">
      <h2>Share</h2>
      <p>
        {what} {link ? adviceOn(link, fileOpensIn) : !fault && 'Making the link…'}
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
        <Button isPrimary={hasNone} icon={Download} onClick={saveFile}>
          Save file
        </Button>
      </div>
    </Dialog>
  );
}
