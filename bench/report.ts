// Times work in Node. The program's argument is a pattern for the names to run.
const wanted = new RegExp(process.argv[2] ?? '.');

/** Prints the median time, and whatever text the work returns. */
export function report(name: string, runs: number, work: (run: number) => unknown): void {
  if (!wanted.test(name)) return;
  let label: unknown;
  const times = Array.from({ length: runs }, (_, run) => {
    const start = performance.now();
    label = work(run);
    return performance.now() - start;
  }).sort((a, b) => a - b);
  const median = (times[runs >> 1] ?? 0).toFixed(2).padStart(9);
  console.log(`${name.padEnd(36)} ${median} ms, median of ${String(runs)}  ${typeof label === 'string' ? label : ''}`);
}
