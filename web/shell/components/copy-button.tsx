import { Check, Link } from 'lucide';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';

import { linkToPage } from '../address.ts';
import { Button } from './button.tsx';

const confirmationMs = 4000;

interface CopyButtonProps {
  text: string;
  /** Shown after the confirmation. */
  note?: string;
  /** Brings the address up to date first. */
  prepare?: () => void;
}

/** Copies the page's address. */
export function CopyButton({ text, note = '', prepare }: CopyButtonProps): JSX.Element {
  const [outcome, setOutcome] = useState<{ isCopied: boolean }>();
  useEffect(() => {
    const timer = outcome?.isCopied ? setTimeout(setOutcome, confirmationMs, undefined) : undefined;
    return () => {
      clearTimeout(timer);
    };
  }, [outcome]);
  const copy = async (): Promise<void> => {
    prepare?.();
    try {
      await navigator.clipboard.writeText(linkToPage());
      setOutcome({ isCopied: true });
    } catch {
      setOutcome({ isCopied: false });
    }
  };
  return (
    <>
      <Button icon={outcome?.isCopied ? Check : Link} onClick={() => void copy()}>
        {text}
      </Button>
      <span class="copy-outcome" role="status">
        {outcome &&
          (outcome.isCopied ? `Link copied. ${note}` : 'It could not be copied. The link is in the address bar.')}
      </span>
    </>
  );
}
