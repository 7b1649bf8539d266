// A worker's end: starts the module whose code the page sends, and does the page's jobs with it.
import { reasonOf, startModule } from '#web/shell/loading.ts';

import type { Jobs, Port, Reply, Request } from './messages.ts';

/** Of a result that is bytes, or an object with some. They are moved to the page, and not copied. */
function buffersIn(result: unknown): ArrayBuffer[] {
  const values: unknown[] = result instanceof Uint8Array ? [result] : Object.values(result ?? {});
  return [...new Set(values.flatMap((value) => (value instanceof Uint8Array ? (value.buffer as ArrayBuffer) : [])))];
}

/** A job may begin before the module has started, and so fetch its files in the meantime. */
export function serveJobs<Module, Names extends Jobs<Names>>(
  port: Port,
  factory: (options: unknown) => Promise<Module>,
  jobsFor: (module: Promise<Module>) => Names,
): void {
  const code = Promise.withResolvers<WebAssembly.Module>();
  const jobs = jobsFor(code.promise.then((compiled) => startModule(factory, compiled)));
  const answer = async (id: number, job: keyof Names, values: unknown[]): Promise<void> => {
    try {
      const result = await jobs[job](...(values as never[]));
      port.postMessage({ id, result } satisfies Reply, { transfer: buffersIn(result) });
    } catch (error) {
      port.postMessage({ id, failure: reasonOf(error) } satisfies Reply);
    }
  };
  port.onmessage = ({ data }: MessageEvent<Request>) => {
    if ('code' in data) code.resolve(data.code);
    else void answer(data.id, data.job as keyof Names, data.values);
  };
}
