import createModule from '#wasm/toy_town.js';
import wasmUrl from '#wasm/toy_town.wasm?url';
import { startGame } from '#web/shell/start-game.tsx';

import './styles/rc.css';
import { rootId } from './places.ts';
import { Towns } from './screens/towns.tsx';

void startGame('RC', rootId, createModule, wasmUrl, (engine) => {
  engine.graphics.start();
  return <Towns engine={engine} />;
});
