import type { JSX } from 'preact';

import { Loading as ShellLoading } from '#web/shell/components/loading.tsx';
import { appLocation } from '#web/shell/router.ts';

import { paths } from './level.ts';

export function Loading({ what }: { what: string }): JSX.Element {
  return (
    <ShellLoading what={what} game="Park">
      <a href={appLocation.value.path}>Try again</a> or go to <a href={paths.campaign}>level select</a>.
    </ShellLoading>
  );
}
