// What a page and the worker that runs its module say to each other.

/** What a worker can be asked to do, by name. Arguments and results must be values that can be cloned. */
export type Jobs<Names> = { [Name in keyof Names]: (...values: never[]) => unknown };

export type Request = { code: WebAssembly.Module } | { id: number; job: string; values: unknown[] };
export type Reply = { id: number; result: unknown } | { id: number; failure: string };

/** A worker, a worker's own scope, or an end of a channel. */
export interface Port {
  onmessage: ((event: MessageEvent) => void) | null;
  postMessage(message: unknown, options?: StructuredSerializeOptions): void;
}
