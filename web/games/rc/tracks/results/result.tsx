import type { JSX } from 'preact';

import type { TrackDriver } from '../driver.ts';
import { CupResult } from './cup-result.tsx';
import { RaceResult } from './race-result.tsx';
import { TrialResult } from './trial-result.tsx';

export function Result({ driver }: { driver: TrackDriver }): JSX.Element {
  if (driver.hud.value.mode === 'trial') return <TrialResult driver={driver} />;
  return driver.cupRace ? <CupResult driver={driver} cupRace={driver.cupRace} /> : <RaceResult driver={driver} />;
}
