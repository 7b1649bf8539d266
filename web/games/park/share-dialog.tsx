import type { JSX } from 'preact';
import { useState } from 'preact/hooks';

import { linkTo } from '#web/shared/maps/link.ts';
import { packageExtension } from '#web/shared/maps/package.ts';
import { LinkDialog } from '#web/shell/editor/link-dialog.tsx';
import { fileNameFor } from '#web/shell/file-name.ts';
import { offerFile } from '#web/shell/loading.ts';
import { deflate } from '#web/shell/packed-text.ts';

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

export function ShareDialog({ name, opensAt, pack, ...props }: ShareDialogProps): JSX.Element {
  const [packed] = useState(pack);
  return (
    <LinkDialog
      {...props}
      fileOpensIn="free play and the builder"
      makeLink={() => linkTo(opensAt, packed)}
      saveFile={async () => {
        offerFile(fileNameFor(name, packageExtension), await deflate(packed));
      }}
    />
  );
}
