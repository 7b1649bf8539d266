// Times work in this process.
import { type Figure, median } from './figure.ts';

/** In milliseconds, with whatever text the work returns as the note. */
export function timed(work: string, runs: number, run: (index: number) => unknown): Figure {
  let note: unknown;
  const times = Array.from({ length: runs }, (_, index) => {
    const start = performance.now();
    note = run(index);
    return performance.now() - start;
  });
  return { work, unit: 'ms', ours: median(times), ...(typeof note === 'string' ? { note } : {}) };
}

/** Runs each in turn, round after round, so that a change in the machine's pace touches them all. */
export async function inTurns<Name extends string, Sample>(
  rounds: number,
  contestants: Record<Name, () => Sample | Promise<Sample>>,
): Promise<Record<Name, Sample[]>> {
  const names = Object.keys(contestants) as Name[];
  const samples = Object.fromEntries(names.map((name) => [name, [] as Sample[]])) as Record<Name, Sample[]>;
  for (let round = 0; round < rounds; ++round) {
    for (const name of names) samples[name].push(await contestants[name]());
  }
  return samples;
}
