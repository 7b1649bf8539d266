// The server's answer to a question that a component keeps asking as its inputs change.
import { useEffect, useState } from 'preact/hooks';

import { reasonOf } from '#web/shell/loading.ts';

import { ask } from './api.ts';

export interface Asked<Answer> {
  /** The last one stays until the next arrives. */
  answer?: Answer;
  fault?: string;
  askAgain: () => void;
}

export function useAnswer<Answer>(address: string): Asked<Answer> {
  const [state, setState] = useState<{ answer?: Answer; fault?: string }>({});
  const [tries, setTries] = useState(0);
  useEffect(() => {
    const wanted = new AbortController();
    const settle = (next: typeof state): void => {
      if (!wanted.signal.aborted) setState(next);
    };
    ask<Answer>(address).then(
      (answer) => {
        settle({ answer });
      },
      (error: unknown) => {
        settle({ fault: reasonOf(error) });
      },
    );
    return () => {
      wanted.abort();
    };
  }, [address, tries]);
  return {
    ...state,
    askAgain: () => {
      setTries((before) => before + 1);
    },
  };
}
