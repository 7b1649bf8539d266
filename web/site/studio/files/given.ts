// The files that an author drops or picks, with their folders.

export interface GivenFile {
  path: string;
  file: File;
}

export const pickedFiles = (files: Iterable<File>): GivenFile[] =>
  [...files].map((file) => ({ path: file.webkitRelativePath || file.name, file }));

const isFolder = (entry: FileSystemEntry): entry is FileSystemDirectoryEntry => entry.isDirectory;

async function* filesUnder(entry: FileSystemEntry): AsyncGenerator<GivenFile> {
  if (!isFolder(entry)) {
    const file = await new Promise<File>((resolve, reject) => {
      (entry as FileSystemFileEntry).file(resolve, reject);
    });
    yield { path: entry.fullPath.slice(1), file };
    return;
  }
  const reader = entry.createReader();
  // A folder is listed a batch at a time, and the last batch is empty.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => {
      reader.readEntries(resolve, reject);
    });
    if (batch.length === 0) return;
    for (const inner of batch) if (!inner.name.startsWith('.')) yield* filesUnder(inner);
  }
}

/** Call it during the drop, after which the browser empties the transfer. */
export async function droppedFiles(transfer: DataTransfer, limit: number): Promise<GivenFile[]> {
  const entries = [...transfer.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some(isFolder)) return pickedFiles(transfer.files);
  const found: GivenFile[] = [];
  for (const entry of entries) {
    for await (const given of filesUnder(entry)) {
      if (found.push(given) > limit) throw new Error(`It has over ${String(limit)} files. Drop only the model’s own.`);
    }
  }
  return found;
}
