// The page of a party's bench as it is before the round has loaded.
import type { JSX } from 'preact';

import { Loading } from '#web/shell/components/loading.tsx';

export const rootId = 'party-bench';

export function PartyBenchPage(): JSX.Element {
  return (
    <div id={rootId}>
      <Loading what="the bench" game="PC">
        Reload the page.
      </Loading>
    </div>
  );
}
