// What the monitor and the debug lights show, in words: for small screens, screen readers and pages with no canvas.
import type { JSX } from 'preact';

import type { RunMoment } from '#wasm/pc.js';
import { LiveText } from '#web/shell/components/live.tsx';
import { usePart, useValue } from '#web/shell/observable.ts';

import type { MachineRun } from './machine-run.ts';

const figures = [
  ['CPU', 'cpuCelsius', '°C'],
  ['GPU', 'gpuCelsius', '°C'],
  ['Noise', 'noiseDba', 'dBA'],
  ['Frame rate', 'fps', 'fps'],
] as const;

const valueOf = (moment: RunMoment | undefined, [, key, unit]: (typeof figures)[number]): string =>
  `${String(Math.round(moment?.[key] ?? 0))} ${unit}`;

export function RunReadout({ run }: { run: MachineRun }): JSX.Element {
  const { lines = [], verdict = '', hasFailed } = useValue(run.text) ?? {};
  const printed = usePart(run.moment, (moment) => moment?.lines ?? 0);
  const hasTested = usePart(run.moment, (moment) => moment?.hasTested);
  const end = usePart(run.moment, (moment) => moment?.isOver && moment);
  return (
    <div class="run-readout" data-is-shown={printed > 0 || Boolean(end)}>
      {lines.length > 0 && (
        <ol aria-label="Boot screen">
          {lines.map((line, index) => (
            <li key={line} class={index < printed ? '' : 'unseen'}>
              {line}
            </li>
          ))}
        </ol>
      )}
      {hasTested && (
        <dl>
          {figures.map((figure) => (
            <div key={figure[0]}>
              <dt>{figure[0]}</dt>
              <dd>
                <LiveText of={run.moment} text={(moment) => valueOf(moment, figure)} />
              </dd>
            </div>
          ))}
        </dl>
      )}
      <p aria-live="polite" data-has-failed={hasFailed}>
        {end && hasTested && (
          <span class="unseen">
            Stress test: {figures.map((figure) => `${figure[0]} ${valueOf(end, figure)}`).join(', ')}.{' '}
          </span>
        )}
        {end && verdict}
        {end && end.isThrottling && ' A chip is at its limit, and slows itself down.'}
      </p>
    </div>
  );
}
