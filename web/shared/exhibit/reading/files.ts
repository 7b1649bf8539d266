// The files that a page or its worker reads: those beside the page, or those inside it.
import { compile, withDeadline } from '#web/shell/loading.ts';

/** Plain data, so that it can be sent to a worker. Embedded files are in Base64, by their paths. */
export type FileSource = { base: string; cache?: RequestCache } | { embedded: Record<string, string> };

export class MissingFile extends Error {}

/** Some hosts answer 403 for a file that is not there. */
const missingStatuses = [403, 404, 410];

function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  const { fromBase64: builtIn } = Uint8Array as { fromBase64?: typeof fromBase64 };
  if (builtIn) return builtIn(text);
  const characters = atob(text);
  const bytes = new Uint8Array(characters.length);
  for (let index = 0; index < bytes.length; ++index) bytes[index] = characters.charCodeAt(index);
  return bytes;
}

function embeddedFile(embedded: Partial<Record<string, string>>, path: string): Uint8Array<ArrayBuffer> {
  const text = embedded[path];
  if (text === undefined) throw new MissingFile(`${path} is missing from this page.`);
  return fromBase64(text);
}

const unreachable = (path: string) => (cause: unknown) => {
  throw new Error(`${path} could not be downloaded. Check your connection.`, { cause });
};

async function responseTo(path: string, base: string, cache?: RequestCache): Promise<Response> {
  const response = await withDeadline((signal) =>
    fetch(new URL(path, base), { signal, cache }).catch(unreachable(path)),
  );
  if (response.ok) return response;
  const Failure = missingStatuses.includes(response.status) ? MissingFile : Error;
  throw new Failure(`${path} could not be downloaded: the server answered ${String(response.status)}.`);
}

function joined(chunks: Uint8Array[], size: number): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(size);
  let offset = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, offset);
    offset += chunk.length;
  }
  return bytes;
}

/**
 * Stops as soon as `isEnough` says so of the size so far. A large file may take long on a slow link, so only a stall
 * is given up on.
 */
export async function readFile(
  source: FileSource,
  path: string,
  isEnough?: (size: number) => boolean,
): Promise<Uint8Array<ArrayBuffer>> {
  if ('embedded' in source) return embeddedFile(source.embedded, path);
  const reader = (await responseTo(path, source.base, source.cache)).body?.getReader();
  const chunks: Uint8Array[] = [];
  let size = 0;
  while (reader && !isEnough?.(size)) {
    const { value } = await withDeadline(() => reader.read().catch(unreachable(path)));
    if (!value) break;
    chunks.push(value);
    size += value.length;
  }
  void reader?.cancel();
  return joined(chunks, size);
}

/** A module is named by its content, so any cached copy will do. */
export async function compileFile(source: FileSource, path: string): Promise<WebAssembly.Module> {
  const compiling =
    'embedded' in source
      ? WebAssembly.compile(embeddedFile(source.embedded, path))
      : compile(await responseTo(path, source.base));
  return withDeadline(() =>
    compiling.catch((cause: unknown) => {
      throw new Error(`${path} could not be started. It may be damaged, or this browser too old.`, { cause });
    }),
  );
}
