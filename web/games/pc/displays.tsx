// What is laid over the stage: the exhibit's boot screen, and the key to the heat colours.
import type { JSX } from 'preact';

import type { Legend } from '#wasm/viewer.js';

export const bootLineMs = 220;

export function BootScreen({ lines, fadesAtMs }: { lines: string[]; fadesAtMs?: number }): JSX.Element {
  const fade = fadesAtMs === undefined ? undefined : { animation: `boot-fade 400ms ${String(fadesAtMs)}ms forwards` };
  return (
    <ol class="boot-screen" aria-label="Boot screen" style={fade}>
      {lines.map((line, index) => (
        <li key={line} style={{ animationDelay: `${String(index * bootLineMs)}ms` }}>
          {line}
        </li>
      ))}
    </ol>
  );
}

export function HeatLegend({ legend: { ramp, airflow, fanMm, throttles } }: { legend: Legend }): JSX.Element {
  return (
    <div class="heat-legend glass" role="status">
      <p class="ramp">
        Cool <span style={{ background: `linear-gradient(to right, ${ramp.join()})` }} /> Hot
      </p>
      <p>
        Airflow {Math.round(airflow)} CFM, from {fanMm} mm fans. These numbers are invented.
      </p>
      {throttles && <strong>The CPU makes more heat than its cooler can shed, so it would throttle.</strong>}
    </div>
  );
}
