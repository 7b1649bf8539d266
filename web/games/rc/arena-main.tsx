import createModule from '#wasm/arena.js';
import wasmUrl from '#wasm/arena.wasm?url';

import { Towns } from './screens/towns.tsx';
import { startRc } from './start.tsx';

void startRc(createModule, wasmUrl, (engine) => {
  engine.graphics.start();
  return <Towns engine={engine} module={engine.module} />;
});
