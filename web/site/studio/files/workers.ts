// A worker for each model, since a module never gives memory back, and only ending one stops its work.
import { ModuleWorker } from '#web/shared/exhibit/reading/module-worker.ts';

import type { StudioJobs } from './jobs.ts';

export type StudioWorker = ModuleWorker<StudioJobs>;

export class Workers {
  readonly #code: WebAssembly.Module;
  /** Started ahead, so that the first model need not wait for it. */
  #spare: StudioWorker | undefined;

  constructor(code: WebAssembly.Module) {
    this.#code = code;
    this.#spare = this.#start();
  }

  /** The worker is ended when the work is over, or when the signal aborts. */
  async run<Result>(work: (worker: StudioWorker) => Promise<Result>, signal?: AbortSignal): Promise<Result> {
    signal?.throwIfAborted();
    const worker = this.#spare ?? this.#start();
    this.#spare = undefined;
    const stop = (): void => {
      worker.stop();
    };
    signal?.addEventListener('abort', stop);
    return work(worker).finally(stop);
  }

  #start(): StudioWorker {
    const worker = new Worker(new URL('./studio-worker.ts', import.meta.url), { type: 'module' });
    return new ModuleWorker(worker, Promise.resolve(this.#code));
  }
}
