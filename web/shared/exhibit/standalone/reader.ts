// Reads a standalone page's model in a worker, however the page is hosted.
import type { FileSource } from '../reading/files.ts';
import { type ModelJobs, serveModelJobs } from '../reading/model-jobs.ts';
import { ModuleWorker, WorkerFailure } from '../reading/module-worker.ts';

type Start = () => Promise<Worker | MessagePort> | Worker | MessagePort;

const workerOf = (text: string): Worker =>
  new Worker(URL.createObjectURL(new Blob([text], { type: 'text/javascript' })));

function inThisPage(): MessagePort {
  const { port1, port2 } = new MessageChannel();
  serveModelJobs(port2);
  return port1;
}

/**
 * The best first. A strict policy allows a worker only from an address. A sandbox, a disk or a host that gives the
 * wrong type allows one only from a blob.
 */
function waysToStart({ src, text }: HTMLScriptElement): Start[] {
  if (src === '') return [() => workerOf(text)];
  return [() => new Worker(src), async () => workerOf(await (await fetch(src)).text())];
}

export class Reader {
  readonly #ways: Start[];
  readonly #code: Promise<WebAssembly.Module>;
  #worker: Promise<ModuleWorker<ModelJobs>>;

  /** The worker starts at once. `script` is the page's own. */
  constructor(script: HTMLScriptElement, code: Promise<WebAssembly.Module>) {
    this.#ways = waysToStart(script);
    this.#code = code;
    this.#worker = this.#startNext();
  }

  /** Gives the model packed. */
  async read(source: FileSource, path: string): Promise<Uint8Array> {
    const worker = await this.#worker;
    try {
      return await worker.run('read', source, path);
    } catch (error) {
      if (!(error instanceof WorkerFailure)) throw error;
      if (worker === (await this.#worker)) this.#worker = this.#startNext();
      return this.read(source, path);
    }
  }

  stop(): void {
    void this.#worker.then((worker) => {
      worker.stop();
    });
  }

  async #startNext(): Promise<ModuleWorker<ModelJobs>> {
    // Where no worker is allowed, a pause is better than no model.
    const start = this.#ways.shift() ?? inThisPage;
    try {
      return new ModuleWorker<ModelJobs>(await start(), this.#code);
    } catch {
      return this.#startNext();
    }
  }
}
