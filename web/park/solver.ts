// Asks the solver, which is downloaded on first use and runs beside the page.

/** A replay, or why there is none. Aborting stops the work, and then no answer comes. */
export function solve(map: string, signal: AbortSignal): Promise<Uint8Array | string> {
  const worker = new Worker(new URL('./solver-worker.ts', import.meta.url), { type: 'module' });
  const stop = (): void => {
    worker.terminate();
  };
  signal.addEventListener('abort', stop);
  worker.postMessage(map);
  return new Promise<Uint8Array | string>((resolve) => {
    worker.onmessage = ({ data }: MessageEvent<Uint8Array | string>) => {
      resolve(data);
    };
    worker.onerror = () => {
      resolve('The solver could not be downloaded. Check your connection.');
    };
  }).finally(stop);
}
