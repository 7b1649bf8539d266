// The module that has the models made in code, on the page's canvas.
import createModule from '#wasm/viewer.js';
import wasmUrl from '#wasm/viewer.wasm?url';
import { loadModule } from '#web/shell/loading.ts';

import { Viewport } from './viewport.ts';

export const loadViewport = async (): Promise<Viewport> => new Viewport(await loadModule(createModule, wasmUrl));
