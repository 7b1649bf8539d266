import createModule from '#wasm/exhibit_rules.js';
import wasmUrl from '#wasm/exhibit_rules.wasm?url';
import { loadModule } from '#web/shell/loading.ts';

import type { ExhibitFacts } from './facts.ts';
import { Tour } from './tour.ts';

export const openTour = async (facts: ExhibitFacts): Promise<Tour> =>
  new Tour(await loadModule(createModule, wasmUrl), facts);
