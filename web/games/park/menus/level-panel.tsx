// The desktop's close look at the selected level.
import { Lock, Play } from 'lucide';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import catalogue from 'virtual:park-levels';

import type { LevelProgress, Sketch, TierProgress } from '#wasm/park.js';
import { Button } from '#web/shell/components/button.tsx';
import { Figures } from '#web/shell/components/figures.tsx';
import { Stars } from '#web/shell/components/stars.tsx';

import { loadCourse } from '../engine.ts';
import { formatTime, type Level, tierNames } from '../level.ts';
import { MapSketch } from '../map-sketch.tsx';

export interface Entry extends Level, LevelProgress {
  index: number;
}

/** How far the tier before is from opening this one: '4/10 Easy stars'. */
export function unlockProgress(tiers: TierProgress[], tier: number): string {
  const before = tiers[tier - 1];
  const name = tierNames[tier - 1] ?? '';
  if (!before?.levels) return `Opens after ${name}`;
  return `${String(before.stars)}/${String(before.starsToOpenNext)} ${name} stars`;
}

function useSketch(level: Level): Sketch | undefined {
  const [sketch, setSketch] = useState<Sketch>();
  useEffect(() => {
    // Without a preview the level can still be started, and says then what went wrong.
    loadCourse(level).then(
      (course) => {
        setSketch(course.sketch());
        course.delete();
      },
      () => undefined,
    );
  }, [level.id]);
  return sketch;
}

export function LevelPanel({ entry, tiers }: { entry: Entry; tiers: TierProgress[] }): JSX.Element {
  const sketch = useSketch(entry);
  const action = entry.best === undefined ? 'Start level' : 'Replay level';
  return (
    <aside class="panel level-panel desktop-only" aria-label="Selected level">
      {sketch ? <MapSketch sketch={sketch} /> : <div class="sketch" />}
      <header>
        <p class="eyebrow">
          {tierNames[entry.tier]} · {entry.challenge}
        </p>
        <h2>{entry.name}</h2>
      </header>
      <Figures
        of={{
          Vehicle: entry.vehicle,
          'Time limit': formatTime(entry.timeLimitSeconds),
          Best: entry.best ?? '–',
          Hit: `−${String(entry.hardPenalty)}`,
          Bump: `−${String(entry.smallPenalty)}`,
        }}
      />
      <ul class="thresholds" aria-label="Points for stars">
        {catalogue.starScores.map((score, index) => (
          <li key={score}>
            <Stars earned={index + 1} most={catalogue.starScores.length} /> {score}+
          </li>
        ))}
      </ul>
      <div class="actions">
        <Button isPrimary icon={entry.isOpen ? Play : Lock} href={entry.path} isDisabled={!entry.isOpen}>
          {entry.isOpen ? action : unlockProgress(tiers, entry.tier)}
        </Button>
      </div>
    </aside>
  );
}
