// Shows an exhibit whose model is a file.
import type { MainModule } from '#wasm/model_viewer.js';
import { orThrow } from '#web/shell/loading.ts';

import type { ExhibitController, ExhibitScene } from './controller.ts';
import { decodePictures } from './pictures.ts';
import { showScene } from './scene.ts';
import { Viewport } from './viewport.ts';

/** `reading` is a worker's, which goes on while the shaders are compiled. */
export async function openFileScene(
  exhibit: ExhibitController,
  module: MainModule,
  reading: Promise<Uint8Array>,
): Promise<ExhibitScene> {
  const viewport = new Viewport(module);
  const model = module.unpackModel(await reading);
  try {
    const decoding = decodePictures(module, model);
    const viewer = module.openViewer(exhibit.facts.sidecar, model);
    const omissions = [...model.omissions(), ...(await decoding)];
    return showScene(exhibit, { viewport, viewer: orThrow(viewer), omissions });
  } finally {
    model.delete();
  }
}
