// Texts and formatting for Rod's HUD and its summary on the hub.
import type { Row, BuildState } from '#wasm/rod.js';
import type { Summary } from '#web/shell/summary.ts';

export const rodPitch =
  'A rusty hot rod with parts missing. Raid the scrap heaps, bolt on what you like, and race your own ghost round the yard.';

export const lapTime = (seconds: number): string => `${seconds.toFixed(2)} s`;

export const kilometresAnHour = (metresASecond: number): string => String(Math.round(Math.abs(metresASecond) * 3.6));

export function stateOf({ needs, isMet }: Row): 'missing' | 'ready' | 'optional' {
  if (needs === 0) return 'optional';
  return isMet ? 'ready' : 'missing';
}

/** The labels of the rows that keep it from being driven. */
export const missingFrom = ({ rows }: BuildState): string[] =>
  rows.filter(({ isMet }) => !isMet).map(({ label }) => label);

export const readinessText = (missing: string[]): string =>
  missing.length === 0 ? 'Ready to drive' : `Still needs: ${missing.join(', ').toLowerCase()}`;

export const summaryOf = (missing: string[], bestSeconds: number | undefined): Summary => ({
  text: readinessText(missing) + (bestSeconds === undefined ? '' : ` · best lap ${lapTime(bestSeconds)}`),
  next: 'rod',
});
