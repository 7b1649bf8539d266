// Shows an exhibit whose model is a file.
import type { MainModule } from '#wasm/model_viewer.js';
import { orThrow } from '#web/shell/loading.ts';

import type { ExhibitController, ExhibitScene } from './controller.ts';
import { decodePictures } from './pictures.ts';
import { showScene } from './scene.ts';
import { Viewport } from './viewport.ts';

/** Lets the page answer its visitor in between two pieces of work. */
const pause = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));

/** `reading` is a worker's, which goes on while the graphics are got ready. */
export async function openFileScene(
  exhibit: ExhibitController,
  module: MainModule,
  reading: Promise<Uint8Array>,
): Promise<ExhibitScene> {
  const viewport = new Viewport(module);
  orThrow(viewport.graphics.stage.prepare());
  const model = module.unpackModel(await reading);
  try {
    const decoding = decodePictures(module, model);
    await pause();
    const viewer = module.openViewer(exhibit.facts.sidecar, model);
    const omissions = [...model.omissions(), ...(await decoding)];
    return showScene(exhibit, { viewport, viewer: orThrow(viewer), omissions });
  } finally {
    model.delete();
  }
}
