import type { JSX } from 'preact';

import { Leaderboard } from '#web/shared/online/leaderboard.tsx';

import type { TrackDriver } from './driver.ts';

export function Board({ driver }: { driver: TrackDriver }): JSX.Element | null {
  const { board } = driver.source;
  if (board === undefined) return null;
  const run = driver.records.bestRun();
  return (
    <Leaderboard
      subject={board}
      title={driver.facts.name}
      columns={{ Time: ({ steps }) => driver.module.timeText(steps) }}
      solver="rival"
      offer={run && { name: 'my best lap', run }}
      onRace={(ghost, { name }) => driver.setRival(ghost, name)}
      onBack={() => (driver.showsBoard.value = false)}
    />
  );
}
