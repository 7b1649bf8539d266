// Fetching and starting things, with failures worded for a player.

const timeoutSeconds = 25;

let loadsUnderWay = 0;

/** Whether anything that the page waits for is still on its way. The window hears of each change. */
export const isLoading = (): boolean => loadsUnderWay > 0;
export const loadingChange = 'tinkeryard-loading';

function countLoad(change: 1 | -1): void {
  loadsUnderWay += change;
  dispatchEvent(new Event(loadingChange));
}

export const reasonOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** A module gives the reason for a failure in place of the value. */
export function orThrow<Value>(result: Value | string): Value {
  if (typeof result === 'string') throw new Error(result);
  return result;
}

/** Every caller gets the one result. After a failure, the next call tries again. */
export function sharedUntilFailure<Value>(load: () => Promise<Value>): () => Promise<Value> {
  let loading: Promise<Value> | undefined;
  return () =>
    (loading ??= load().catch((error: unknown) => {
      loading = undefined;
      throw error;
    }));
}

/** One byte over the limit is enough for a module to refuse a file of any size. */
export const bytesUpTo = (file: Blob, limit: number): Promise<ArrayBuffer> => file.slice(0, limit + 1).arrayBuffer();

/** Gives up, and aborts the signal, if the work takes too long. */
export function withDeadline<Value>(work: (signal: AbortSignal) => Promise<Value>): Promise<Value> {
  const deadline = new AbortController();
  countLoad(1);
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => {
      reject(new Error(`Loading did not finish in ${String(timeoutSeconds)} seconds.`));
      deadline.abort();
    }, timeoutSeconds * 1000);
    work(deadline.signal)
      .then(resolve, reject)
      .finally(() => {
        clearTimeout(timer);
        countLoad(-1);
      });
  });
}

/** `what` starts a sentence: 'The level'. */
export async function download(what: string, url: string, signal: AbortSignal): Promise<Response> {
  const response = await fetch(url, { signal }).catch(() => {
    throw new Error(`${what} could not be downloaded. Check your connection.`);
  });
  if (!response.ok) throw new Error(`${what} could not be downloaded: the server answered ${String(response.status)}.`);
  return response;
}

/** Wraps an import(), whose own message differs between browsers and is not meant for a player. */
export const downloaded = <Code>(what: string, code: Promise<Code>): Promise<Code> =>
  withDeadline(() =>
    code.catch((cause: unknown) => {
      throw new Error(`${what} could not be downloaded. Check your connection, and reload the page.`, { cause });
    }),
  );

/** Emscripten would fetch the code itself, but then a failure could be neither explained nor retried. */
export function startModule<Module>(
  factory: (options: unknown) => Promise<Module>,
  code: WebAssembly.Module,
): Promise<Module> {
  return new Promise((resolve, reject) => {
    const instantiateWasm = (imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void): object => {
      WebAssembly.instantiate(code, imports).then(done).catch(reject);
      return {};
    };
    factory({ instantiateWasm }).then(resolve, reject);
  });
}

/** Streaming insists on the right type, which some static hosts do not give. */
export const compile = async (response: Response): Promise<WebAssembly.Module> =>
  response.headers.get('Content-Type') === 'application/wasm'
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());

/** Downloads, compiles and starts a game's module. */
export function loadModule<Module>(factory: (options: unknown) => Promise<Module>, url: string): Promise<Module> {
  return withDeadline(async (signal) => {
    const response = await download('The game', url, signal);
    try {
      return await startModule(factory, await compile(response));
    } catch (cause) {
      throw new Error('The game could not be started. Its download may be damaged, or this browser too old.', {
        cause,
      });
    }
  });
}

const typesByExtension: Partial<Record<string, string>> = {
  glb: 'model/gltf-binary',
  html: 'text/html',
  json: 'application/json',
  png: 'image/png',
  txt: 'text/plain',
  usdz: 'model/vnd.usdz+zip',
};

export function offerFile(name: string, bytes: BlobPart): void {
  // A phone takes a file with no type for text, and adds .txt to its name.
  const type = typesByExtension[name.slice(name.lastIndexOf('.') + 1)] ?? 'application/octet-stream';
  const href = URL.createObjectURL(new Blob([bytes], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // The download starts after this task, and some browsers first ask where to put it.
  setTimeout(() => {
    URL.revokeObjectURL(href);
  }, 60_000);
}
