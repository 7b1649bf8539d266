import createModule from '#wasm/toy_town.js';
import wasmUrl from '#wasm/toy_town.wasm?url';

import { Towns } from './screens/towns.tsx';
import { startRc } from './start.tsx';

void startRc(createModule, wasmUrl, (engine) => {
  engine.graphics.start();
  return <Towns engine={engine} module={engine.module} />;
});
