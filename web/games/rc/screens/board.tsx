import type { JSX } from 'preact';

import { Leaderboard } from '#web/shared/online/leaderboard.tsx';

import type { Driver } from '../driver.ts';
import { useEntry } from './parts.tsx';

export function Board({ driver }: { driver: Driver }): JSX.Element | null {
  const challenge = useEntry(driver);
  if (!challenge) return null;
  const run = driver.records.bestRun(challenge.id);
  return (
    <Leaderboard
      subject={`rc/${challenge.id}`}
      title={challenge.name}
      columns={{ Time: ({ steps }) => driver.module.timeText(steps), Score: ({ score }) => score }}
      offer={run && { name: 'my best run', run }}
      onRace={(ghost, { name }) => driver.setRival(ghost, name)}
      onBack={() => (driver.showsBoard.value = false)}
    />
  );
}
