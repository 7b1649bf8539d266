import { Library, Upload } from 'lucide';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';

import { SendButton } from '#web/shared/online/parts.tsx';
import { Button } from '#web/shell/components/button.tsx';
import { Dialog } from '#web/shell/components/dialog.tsx';

import { type GameLibrary, type Listing, publish } from './library.ts';

export interface PublishDialogProps {
  library: GameLibrary;
  name: string;
  /** The map with a run that finishes it. Without that, the children say how to get one. */
  proof: BlobPart | undefined;
  onBack: () => void;
  children?: ComponentChildren;
}

export function PublishDialog({ library, name, proof, onBack, children }: PublishDialogProps): JSX.Element {
  const [listing, setListing] = useState<Listing>();
  const send = async (mapWithRun: BlobPart): Promise<string> => {
    const published = await publish(library.game, mapWithRun);
    setListing(published);
    return `Published. ${published.unranked ?? 'Your run is at the top of its leaderboard.'}`;
  };
  return (
    <Dialog label="Publish">
      <h2>
        Publish <bdi>{name}</bdi>
      </h2>
      {proof === undefined ? (
        children
      ) : (
        <>
          <p>
            The {library.noun} and your run go to this server’s library, under your name, for anyone who can open this
            site. You can withdraw it later.
          </p>
          <SendButton icon={Upload} send={() => send(proof)}>
            Publish
          </SendButton>
        </>
      )}
      {listing && (
        <Button icon={Library} href={library.pathOf(listing)}>
          Open it in the library
        </Button>
      )}
      <Button isBack onClick={onBack}>
        Back
      </Button>
    </Dialog>
  );
}
