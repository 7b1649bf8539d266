import createModule from '#wasm/exhibit_rules.js';
import wasmUrl from '#wasm/exhibit_rules.wasm?url';
import { downloaded, loadModule } from '#web/shell/loading.ts';

import { ExhibitController } from './controller.ts';
import type { ExhibitFacts } from './facts.ts';

export const loadExhibit = async (facts: ExhibitFacts): Promise<ExhibitController> =>
  new ExhibitController(await loadModule(createModule, wasmUrl), facts);

/** For a model that is made in code. Call once the page is rendered. The 3D is downloaded later, when the page is idle. */
export function startExhibit(exhibit: ExhibitController): void {
  exhibit.start();
  exhibit.stage.offer(async () => (await downloaded('The viewer', import('./procedural-scene.ts'))).openScene(exhibit));
}
