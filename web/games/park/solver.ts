// Asks the solver, which is downloaded on first use and runs beside the page.
import type { NoSolution } from '#wasm/solver.js';

/** A replay, or why there is none. */
type Answer = Uint8Array | (Partial<NoSolution> & { reason: string });

/** Aborting stops the work, and then no answer comes. */
export function solve(map: string, signal: AbortSignal): Promise<Answer> {
  const worker = new Worker(new URL('./solver-worker.ts', import.meta.url), { type: 'module' });
  const stop = (): void => {
    worker.terminate();
  };
  signal.addEventListener('abort', stop);
  worker.postMessage(map);
  return new Promise<Answer>((resolve) => {
    worker.onmessage = ({ data }: MessageEvent<Answer>) => {
      resolve(data);
    };
    worker.onerror = () => {
      resolve({ reason: 'The solver could not be downloaded. Check your connection.' });
    };
  }).finally(stop);
}
