// Pieces that the leaderboards and the map library share.
import { ChevronLeft, ChevronRight, type IconNode, LogIn, RotateCcw } from 'lucide';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';

import { Button } from '#web/shell/components/button.tsx';
import { Fault } from '#web/shell/components/fault.tsx';
import { Icon } from '#web/shell/components/icon.tsx';
import { reasonOf } from '#web/shell/loading.ts';

import './online.css';
import { SignedOut, signInAddress } from './api.ts';

export function Pager({
  page,
  pages,
  onTurn,
}: {
  page: number;
  pages: number;
  onTurn: (page: number) => void;
}): JSX.Element | null {
  // A list can shrink under its reader, as when the only map on its last page is withdrawn.
  useLayoutEffect(() => {
    if (page > pages) onTurn(pages);
  }, [page, pages]);
  if (pages <= 1) return null;
  return (
    <div class="pager">
      <Button
        icon={ChevronLeft}
        label="Previous page"
        isIdle={page <= 1}
        onClick={() => {
          onTurn(page - 1);
        }}
      />
      <span role="status">
        Page {page} of {pages}
      </span>
      <Button
        icon={ChevronRight}
        label="Next page"
        isIdle={page >= pages}
        onClick={() => {
          onTurn(page + 1);
        }}
      />
    </div>
  );
}

export function RequestStatus({ fault, onRetry }: { fault: string | undefined; onRetry: () => void }): JSX.Element {
  if (fault === undefined) return <div class="spinner" role="status" aria-label="Loading" />;
  return (
    <div class="unanswered">
      <Fault reason={fault} />
      <Button icon={RotateCcw} onClick={onRetry}>
        Try again
      </Button>
    </div>
  );
}

/** It takes another tab, so that this one keeps what it was to send. */
export function SignInLink(): JSX.Element {
  return (
    <a class="button" href={signInAddress(new URL('signed-in', document.baseURI).pathname)} target="_blank">
      <Icon shape={LogIn} /> Sign in
    </a>
  );
}

interface SendButtonProps {
  icon: IconNode;
  children: string;
  /** Gives what to tell the player once it is done. */
  send: () => Promise<string>;
}

/** Nothing is sent until it is pressed. */
export function SendButton({ icon, children, send }: SendButtonProps): JSX.Element {
  const [state, setState] = useState<{ is: 'ready' | 'sending' | 'signedOut' | 'refused' | 'sent'; text?: string }>({
    is: 'ready',
  });
  const press = (): void => {
    setState({ is: 'sending' });
    send().then(
      (text) => {
        setState({ is: 'sent', text });
      },
      (error: unknown) => {
        setState({ is: error instanceof SignedOut ? 'signedOut' : 'refused', text: reasonOf(error) });
      },
    );
  };
  return (
    <div class="sending">
      <div role="status">
        {state.is === 'signedOut' && <p class="notice">Sign in first, and then come back to this tab and try again.</p>}
        {(state.is === 'refused' || state.is === 'sent') && (
          <p class={state.is === 'sent' ? 'notice' : 'notice bad'}>{state.text}</p>
        )}
      </div>
      {state.is === 'signedOut' && <SignInLink />}
      {state.is !== 'sent' && (
        <Button isPrimary icon={icon} isIdle={state.is === 'sending'} onClick={press}>
          {state.is === 'sending' ? 'Checking…' : children}
        </Button>
      )}
    </div>
  );
}
