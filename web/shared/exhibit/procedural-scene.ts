// Shows an exhibit whose model is made in code.
import { orThrow } from '#web/shell/loading.ts';

import type { ExhibitController, ExhibitScene } from './controller.ts';
import { loadViewport } from './procedural-viewport.ts';
import { showScene } from './scene.ts';

export async function openScene(exhibit: ExhibitController): Promise<ExhibitScene> {
  const viewport = await loadViewport();
  return showScene(exhibit, { viewport, viewer: orThrow(viewport.module.openViewer(exhibit.facts.sidecar)) });
}
