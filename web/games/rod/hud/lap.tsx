// The clock, the countdown and the result of a timed lap.
import { Flag, RotateCcw } from 'lucide';
import type { JSX } from 'preact';

import type { LapResult as Result } from '#wasm/rod.js';
import { Button } from '#web/shell/components/button.tsx';
import { LiveText } from '#web/shell/components/live.tsx';
import { usePart, useValue } from '#web/shell/observable.ts';

import type { Driver } from '../driver.ts';
import { lapTime } from '../text.ts';
import type { YardLoop } from '../yard-loop.ts';

export function LapClock({ driver: { dashboard, module } }: { driver: YardLoop }): JSX.Element {
  const countdown = usePart(dashboard, (now) => now.countdown);
  const best = usePart(dashboard, (now) => now.bestSeconds);
  return (
    <>
      <div class="lap-clock glass">
        <LiveText class="lap-time" of={dashboard} text={(now) => lapTime(now.lapSeconds ?? 0)} />
        <small>
          Gate <LiveText of={dashboard} text={(now) => now.gatesPassed + 1} /> of {module.gateCount}
          {best !== undefined && ` · best ${lapTime(best)}`}
        </small>
      </div>
      <p class="countdown" role="status">
        {countdown > 0 && <span key={countdown}>{countdown}</span>}
      </p>
    </>
  );
}

function comparisonText({ seconds, bestBefore, isBest }: Result): string {
  if (bestBefore === undefined) return 'Its ghost will race you next time.';
  if (seconds === bestBefore) return 'Level with your best.';
  return `${lapTime(Math.abs(seconds - bestBefore))} ${isBest ? 'quicker than before' : 'behind your best'}.`;
}

export function LapResult({ driver }: { driver: Driver }): JSX.Element | null {
  usePart(driver.dashboard, (now) => now.result?.seconds);
  const isShared = useValue(driver.saves.isShared);
  const { result } = driver.dashboard.value;
  if (!result) return null;
  const { seconds, isBest } = result;
  return (
    <section class="lap-result panel" aria-label="Lap result">
      <div role="alert">
        <p class="eyebrow">{isShared ? 'Lap in a shared rod' : isBest ? 'New best lap' : 'Lap finished'}</p>
        <h2>{lapTime(seconds)}</h2>
        <p>
          {comparisonText(result)}
          {isShared && ' Laps in a shared rod are not saved.'}
        </p>
      </div>
      <div class="actions">
        <Button icon={RotateCcw} onClick={driver.startLap}>
          Race again
        </Button>
        <Button icon={Flag} onClick={driver.cancel}>
          Done
        </Button>
      </div>
    </section>
  );
}
