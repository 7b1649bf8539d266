// Where a standalone page finds its files, and the three that describe its exhibit.
import { type FileSource, MissingFile, readFile } from '../reading/files.ts';

const emptyCopyBook = '{}';

export const fileNames = {
  sidecar: 'exhibit.json',
  'copy book': 'exhibit.copy.json',
  'page text': 'exhibit.page.json',
};

/** The module is given texts, and so calls a broken one by its kind. Its author needs to know which file to open. */
export function withFileNamed(reason: string): string {
  const kinds = /^(The exhibit’s) (sidecar|copy book|page text) /;
  return reason.replace(
    kinds,
    (_, start: string, kind: keyof typeof fileNames) => `${start} ${kind}, ${fileNames[kind]}, `,
  );
}

export function sourceOfPage(): FileSource {
  const files = [...document.querySelectorAll<HTMLScriptElement>('script[data-file]')];
  // Its author may edit a folder's files, and reload.
  if (files.length === 0) return { base: document.baseURI, cache: 'no-cache' };
  return { embedded: Object.fromEntries(files.map(({ dataset, text }) => [dataset.file ?? '', text])) };
}

export const readText = async (source: FileSource, path: string): Promise<string> =>
  new TextDecoder().decode(await readFile(source, path));

export const readCopyBook = (source: FileSource): Promise<string> =>
  readText(source, fileNames['copy book']).catch((error: unknown) => {
    if (error instanceof MissingFile) return emptyCopyBook;
    throw error;
  });

/** Lets the download start before the module that checks the sidecar has come. It never leads out of the folder. */
export function likelyModelPath(sidecar: string): string | undefined {
  return /"model"\s*:\s*"\/(models(?:[/.][\w-]+)+)"/.exec(sidecar)?.[1];
}
