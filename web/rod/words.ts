// The state of the rod, put into words.
import type { Row, Workbench } from '#wasm/rod.js';

export const rodPitch =
  'A rusty hot rod with parts missing. Raid the scrap heaps, bolt on what you like, and race your own ghost round the yard.';

export const lapTime = (seconds: number): string => `${seconds.toFixed(2)} s`;

export const kilometresAnHour = (metresASecond: number): string => String(Math.round(Math.abs(metresASecond) * 3.6));

export function stateOf({ needs, isMet }: Row): 'missing' | 'ready' | 'optional' {
  if (needs === 0) return 'optional';
  return isMet ? 'ready' : 'missing';
}

export function verdictOf({ rows, isGateOpen }: Workbench): string {
  const missing = rows.filter(({ isMet }) => !isMet).map(({ label }) => label.toLowerCase());
  return isGateOpen ? 'Ready to drive' : `Still needs: ${missing.join(', ')}`;
}

/** For the hub. */
export const progressText = (workbench: Workbench, bestSeconds: number | undefined): string =>
  verdictOf(workbench) + (bestSeconds === undefined ? '' : ` · best lap ${lapTime(bestSeconds)}`);
