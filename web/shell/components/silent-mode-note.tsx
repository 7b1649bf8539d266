import type { JSX } from 'preact';

import { useValue } from '../observable.ts';
import { hasSilentMode, silentModeAdvice } from '../silent-mode.ts';

/** Shown beside a sound setting. */
export function SilentModeNote(): JSX.Element | null {
  return useValue(hasSilentMode) ? <small class="silent-mode-note">{silentModeAdvice}</small> : null;
}
