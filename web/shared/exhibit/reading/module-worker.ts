// The page's end of a worker that runs a second copy of the page's module, from the code that the page has compiled.
import type { Jobs, Port, Reply, Request } from './messages.ts';

/** The worker itself failed, whatever the job. */
export class WorkerFailure extends Error {}

export class ModuleWorker<Names extends Jobs<Names>> {
  readonly #port: Port;
  readonly #waiting = new Map<number, PromiseWithResolvers<unknown>>();
  #nextId = 0;
  #failure: Error | undefined;

  /** The other end calls serveJobs. */
  constructor(port: Worker | MessagePort, code: Promise<WebAssembly.Module>) {
    this.#port = port;
    port.onmessage = ({ data }: MessageEvent<Reply>) => {
      const job = this.#waiting.get(data.id);
      this.#waiting.delete(data.id);
      if ('failure' in data) job?.reject(new Error(data.failure));
      else job?.resolve(data.result);
    };
    port.addEventListener('error', (event) => {
      event.preventDefault();
      this.stop(new WorkerFailure('The model’s reader could not be started. Check your connection.'));
    });
    code
      .then((compiled) => {
        port.postMessage({ code: compiled } satisfies Request);
      })
      .catch((error: unknown) => {
        this.stop(error as Error);
      });
  }

  /** Rejects with the sentence that the job threw. */
  run<Name extends keyof Names & string>(
    job: Name,
    ...values: Parameters<Names[Name]>
  ): Promise<Awaited<ReturnType<Names[Name]>>> {
    if (this.#failure) return Promise.reject(this.#failure);
    const [id, outcome] = [this.#nextId++, Promise.withResolvers<unknown>()];
    this.#waiting.set(id, outcome);
    this.#port.postMessage({ id, job, values } satisfies Request);
    return outcome.promise as Promise<Awaited<ReturnType<Names[Name]>>>;
  }

  /** Ends its work and frees its memory. Any job that is waiting, or comes later, is rejected with the reason. */
  stop(reason = new Error('Reading was stopped.')): void {
    this.#failure ??= reason;
    if (this.#port instanceof Worker) this.#port.terminate();
    for (const job of this.#waiting.values()) job.reject(reason);
    this.#waiting.clear();
  }
}
