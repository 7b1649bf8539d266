import type { JSX } from 'preact';

import { visit } from '#web/shell/router.ts';

import { paths } from './level.ts';

export function Loading({ what }: { what: string }): JSX.Element {
  return (
    <div class="loading" role="status">
      <span class="spinner" />
      <h1>Loading {what}…</h1>
      {/* Shown by its style alone, after longer than any load may take: the script itself has not arrived. */}
      <p class="stalled notice bad">
        The game could not be downloaded. <a href={visit.value.path}>Try again</a> or go to{' '}
        <a href={paths.campaign}>level select</a>.
      </p>
      <noscript>Park needs JavaScript, which is switched off.</noscript>
    </div>
  );
}
