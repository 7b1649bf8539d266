import createModule from '#wasm/guide.js';
import wasmUrl from '#wasm/guide.wasm?url';
import { loadModule } from '#web/shell/loading.ts';

import type { ExhibitFacts } from './facts.ts';
import { Tour } from './tour.ts';

export const openTour = async (facts: ExhibitFacts): Promise<Tour> =>
  new Tour(await loadModule(createModule, wasmUrl), facts);
