import { ArrowLeft, Map } from 'lucide';

import createModule from '#wasm/rc.js';
import wasmUrl from '#wasm/rc.wasm?url';
import { query } from '#web/shell/address.ts';
import { Button } from '#web/shell/components/button.tsx';
import { startGame } from '#web/shell/start-game.tsx';

import './styles/rc.css';
import { Driver } from './driver.ts';
import { rootId, townsPath } from './places.ts';
import { RacingLinks } from './screens/racing-links.tsx';
import { Screens } from './screens/screens.tsx';

void startGame('RC', rootId, createModule, wasmUrl, (engine) => (
  <Screens
    driver={
      new Driver(
        engine,
        engine.graphics.startWhile(() => engine.module.openShop()),
      )
    }
    feature={<RacingLinks />}
  >
    <Button icon={ArrowLeft} href="./">
      All games
    </Button>
    <Button icon={Map} href={townsPath + query()}>
      Toy towns
    </Button>
  </Screens>
));
