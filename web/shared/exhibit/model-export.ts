// Writes a model as a file. Only a visitor who exports one downloads this.
import createModule, { type WebpPicture } from '#wasm/model_writer.js';
import wasmUrl from '#wasm/model_writer.wasm?url';
import { loadModule, offerFile, orThrow, sharedUntilFailure } from '#web/shell/loading.ts';

export type Destination = 'glb' | 'usdz' | 'quickLook';

const jpegQuality = 0.92;

const loadWriter = sharedUntilFailure(() => loadModule(createModule, wasmUrl));

async function convert({ name, bytes, wantedType }: WebpPicture): Promise<Uint8Array> {
  const fail = (): never => {
    throw new Error(`The picture “${name}” could not be converted from WebP, which a USDZ cannot hold.`);
  };
  // A 2D canvas would blacken whatever is clear, and an opaque material shows those colours too.
  const exactly = { premultiplyAlpha: 'none', colorSpaceConversion: 'none' } as const;
  const bitmap = await createImageBitmap(new Blob([bytes]), exactly).catch(fail);
  const canvas = Object.assign(document.createElement('canvas'), { width: bitmap.width, height: bitmap.height });
  (canvas.getContext('bitmaprenderer') ?? fail()).transferFromImageBitmap(bitmap);
  const file = await new Promise<Blob | null>((resolve) => {
    canvas.toBlob(resolve, wantedType, jpegQuality);
  });
  return new Uint8Array(await (file ?? fail()).arrayBuffer());
}

export async function exportModel(packed: Uint8Array, name: string, destination: Destination): Promise<void> {
  const writer = await loadWriter();
  if (destination === 'glb') {
    offerFile(`${name}.glb`, orThrow(writer.writeGlb(packed, false)));
    return;
  }
  const converted: Uint8Array[] = [];
  // One at a time, since each is large while it is decoded.
  for (const picture of writer.webpPicturesOf(packed)) converted.push(await convert(picture));
  const bytes = orThrow(writer.writeUsdz(packed, destination === 'quickLook', converted));
  if (destination === 'usdz') {
    offerFile(`${name}.usdz`, bytes);
    return;
  }
  // iOS opens such a link in AR, provided that it holds a picture.
  const href = URL.createObjectURL(new Blob([bytes], { type: 'model/vnd.usdz+zip' }));
  const link = Object.assign(document.createElement('a'), { href, rel: 'ar', download: `${name}.usdz` });
  link.append(new Image());
  link.click();
}
