import createModule from '#wasm/rod.js';
import wasmUrl from '#wasm/rod.wasm?url';
import { startGame } from '#web/shell/start-game.tsx';

import './styles/rod.css';
import { Driver } from './driver.ts';
import { Hud } from './hud/hud.tsx';
import { hudId } from './page.tsx';

void startGame('Rod', hudId, createModule, wasmUrl, (engine) => {
  const driver = new Driver(engine);
  driver.run();
  return <Hud driver={driver} />;
});
