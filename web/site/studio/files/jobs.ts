// The work that would freeze the page: unpacking, reading and planning a model, and making an export.
import type { LoadedModel, MainModule, Upload } from '#wasm/exhibit_studio.js';
import { loadDraco } from '#web/shared/exhibit/reading/draco.ts';
import { type FileSource, readFile } from '#web/shared/exhibit/reading/files.ts';
import { orThrow } from '#web/shell/loading.ts';

import type { GivenFile } from './given.ts';

export type ExportForm = Parameters<MainModule['exportDraft']>[1];

export interface Unpacked {
  glb: Blob;
  notes: string[];
  isExport: boolean;
}

/** A worker takes one model through these in order, leaving out those that it does not need, and is then ended. */
export interface StudioJobs {
  unpack(files: GivenFile[]): Promise<Unpacked>;
  /** Gives the model packed. */
  read(glb: Blob, site: FileSource): Promise<Uint8Array>;
  /** Gives the text of a draft. */
  plan(): { draft: string; remarks: string[] };
  export(draft: string, form: ExportForm, glb: Blob, site: FileSource): Promise<Uint8Array<ArrayBuffer>>;
}

/** Only a worker has it. */
declare const FileReaderSync: new () => { readAsArrayBuffer(blob: Blob): ArrayBuffer };

function bytesNow(file: Blob): Uint8Array | undefined {
  try {
    return new Uint8Array(new FileReaderSync().readAsArrayBuffer(file));
  } catch {
    return undefined; // Thrown through the module, it would skip the destructors there.
  }
}

const bytesOf = async (blob: Blob): Promise<Uint8Array> => new Uint8Array(await blob.arrayBuffer());

export function studioJobs(starting: Promise<MainModule>): StudioJobs {
  let upload: Upload | undefined;
  let model: LoadedModel | undefined;
  return {
    async unpack(files) {
      const sources = files.map(({ path, file }) => ({ path, size: file.size, read: () => bytesNow(file) }));
      upload = orThrow((await starting).importFiles(sources));
      return { glb: new Blob([upload.model()]), notes: upload.notes(), isExport: upload.isExport() };
    },

    async read(glb, site) {
      const [module, bytes] = await Promise.all([starting, bytesOf(glb)]);
      const draco = orThrow(module.needsOf(bytes)).needsDraco ? await loadDraco(site) : undefined;
      model = orThrow(module.readModel(bytes, [], draco));
      return model.packed();
    },

    plan() {
      if (!upload || !model) throw new Error('No model has been read.');
      return orThrow(upload.start(model));
    },

    async export(draft, form, glb, site) {
      const [module, bytes] = await Promise.all([starting, bytesOf(glb)]);
      const fromKit = (path: string): Promise<Uint8Array> => readFile(site, module.kitFolder() + path);
      const list = new TextDecoder().decode(await fromKit(module.kitListName()));
      const paths = module.kitFilesNeeded(list, form, orThrow(module.needsOf(bytes)).needsDraco);
      const kit = await Promise.all(paths.map(async (path) => ({ path, bytes: await fromKit(path) })));
      return orThrow(module.exportDraft(draft, form, bytes, kit));
    },
  };
}
