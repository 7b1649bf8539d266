import { Library, Upload } from 'lucide';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';

import { askWhoIAm, SignedOut } from '#web/shared/online/api.ts';
import { SendButton, SignInLink } from '#web/shared/online/parts.tsx';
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

/** It asks again whenever the player comes back from another tab. */
function useIsSignedOut(): boolean {
  const [isSignedOut, setSignedOut] = useState(false);
  useEffect(() => {
    const check = (): void => {
      void askWhoIAm()
        .then(
          () => false,
          (error: unknown) => error instanceof SignedOut,
        )
        .then(setSignedOut);
    };
    check();
    addEventListener('focus', check);
    return () => {
      removeEventListener('focus', check);
    };
  }, []);
  return isSignedOut;
}

export function PublishDialog({ library, name, proof, onBack, children }: PublishDialogProps): JSX.Element {
  const [listing, setListing] = useState<Listing>();
  const isSignedOut = useIsSignedOut();
  // From then on, the button says what is wrong.
  const [hasTried, setTried] = useState(false);
  const send = async (mapWithRun: BlobPart): Promise<string> => {
    setTried(true);
    const published = await publish(library.game, mapWithRun);
    setListing(published);
    return `Published. ${published.unranked ?? 'Your run is at the top of its leaderboard.'}`;
  };
  return (
    <Dialog label="Publish">
      <h2>
        Publish <bdi>{name}</bdi>
      </h2>
      {isSignedOut && !hasTried && (
        <>
          <p class="notice" role="status">
            Publishing needs an account. Sign in, and then come back to this tab.
          </p>
          <SignInLink />
        </>
      )}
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
