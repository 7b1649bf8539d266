// Has the browser decode a model's pictures, off the page's thread, and hands them to the renderer.

/** What a module that links file_material_bindings exports. */
interface PictureList {
  count(): number;
  at(index: number): {
    name: string;
    bytes: Uint8Array<ArrayBuffer>;
    mustShrink: boolean;
    width: number;
    height: number;
  };
  setDecoded(index: number, bitmap: ImageBitmap): void;
  delete(): void;
}

/** Each is held at its full size until it has been shrunk. */
const decodedAtOnce = 3;

/** Returns a sentence if it fails. */
async function decode(pictures: PictureList, index: number): Promise<string | undefined> {
  const { name, bytes, mustShrink, width, height } = pictures.at(index);
  try {
    // A map holds numbers, which neither its alpha nor a colour profile may change.
    const bitmap = await createImageBitmap(new Blob([bytes]), {
      premultiplyAlpha: 'none',
      colorSpaceConversion: 'none',
      ...(mustShrink && { resizeWidth: width, resizeHeight: height, resizeQuality: 'medium' }),
    });
    pictures.setDecoded(index, bitmap);
    return undefined;
  } catch {
    return `The picture “${name}” is not drawn, since this browser could not decode it.`;
  }
}

/** Await it before the model's first frame. It gives a sentence for each picture that could not be decoded. */
export async function decodePictures<LoadedModel>(
  module: { PictureList: new (model: LoadedModel) => PictureList },
  model: LoadedModel,
): Promise<string[]> {
  const pictures = new module.PictureList(model);
  const faults: (string | undefined)[] = [];
  let next = 0;
  const decodeRest = async (): Promise<void> => {
    while (next < pictures.count()) {
      const index = next++;
      faults[index] = await decode(pictures, index);
    }
  };
  await Promise.all(Array.from({ length: decodedAtOnce }, decodeRest));
  pictures.delete();
  return faults.filter((fault) => fault !== undefined);
}
