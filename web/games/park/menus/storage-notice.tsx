import type { JSX } from 'preact';

import { useValue } from '#web/shell/observable.ts';

import { recordsAreKept } from '../records.ts';

export function StorageNotice(): JSX.Element | null {
  if (useValue(recordsAreKept)) return null;
  return (
    <p class="notice" role="status">
      Records cannot be saved in this browser. They last only until you close this page.
    </p>
  );
}
