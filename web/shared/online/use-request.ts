// Fetches JSON for a component, and again whenever the address changes.
import { useEffect, useState } from 'preact/hooks';

import { reasonOf } from '#web/shell/loading.ts';

import { ask } from './api.ts';

export interface RequestState<Answer> {
  /** The last one stays until the next arrives. */
  answer?: Answer;
  fault?: string;
  refetch: () => void;
}

export function useRequest<Answer>(address: string): RequestState<Answer> {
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
    refetch: () => {
      setTries((before) => before + 1);
    },
  };
}
