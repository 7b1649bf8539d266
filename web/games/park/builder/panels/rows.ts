import { useMemo } from 'preact/hooks';

import type { Row } from '#wasm/builder.js';

import type { PanelProps } from '../session.ts';

/** Every item, frontmost first. The list is the same object until something that it shows has changed. */
export function useRows({ session, state }: PanelProps): Row[] {
  return useMemo(() => session.module.rowsOf(session.draft), [session, session.draft, state.rowsHash]);
}
