// Shows an exhibit whose model is a file.
import type { MainModule } from '#wasm/model_viewer.js';
import { orThrow } from '#web/shell/loading.ts';

import type { ExhibitController, ExhibitScene } from './controller.ts';
import { decodePictures } from './pictures.ts';
import { showScene } from './scene.ts';
import { Viewport } from './viewport.ts';

const shaderPollMs = 5;
const warmUpPixels = 16;

/** Lets the page answer its visitor in between two pieces of work. */
const pause = (ms = 0): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/**
 * If the model has yet to come, this draws a frame that nobody sees, so that its first has less to wait for.
 * Throws if there is no 3D.
 */
async function warmUp({ module, graphics }: Viewport<MainModule>, reading: Promise<unknown>): Promise<void> {
  orThrow(graphics.stage.prepare());
  do await pause(shaderPollMs);
  while (!module.areShadersCompiled());
  graphics.start();
  if (await Promise.race([reading, pause()])) return;
  graphics.stage.resize(warmUpPixels, warmUpPixels, 1);
  module.warmUp(graphics.stage);
  graphics.fitCanvas();
}

/** `reading` is a worker's, which goes on while the graphics are got ready. */
export async function openFileScene(
  exhibit: ExhibitController,
  module: MainModule,
  reading: Promise<Uint8Array>,
): Promise<ExhibitScene> {
  const viewport = new Viewport(module);
  const [packed] = await Promise.all([reading, warmUp(viewport, reading)]);
  const model = module.unpackModel(packed);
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
