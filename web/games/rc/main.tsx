import { ArrowLeft, Map } from 'lucide';

import createModule from '#wasm/rc.js';
import wasmUrl from '#wasm/rc.wasm?url';
import { query } from '#web/shell/address.ts';
import { Button } from '#web/shell/components/button.tsx';

import { Driver } from './driver.ts';
import { townsPath } from './places.ts';
import { Screens } from './screens/screens.tsx';
import { startRc } from './start.tsx';

void startRc(createModule, wasmUrl, (engine) => (
  <Screens
    driver={
      new Driver(
        engine,
        engine.graphics.startWhile(() => engine.module.openShop()),
      )
    }
  >
    <Button icon={ArrowLeft} href="./">
      All games
    </Button>
    <Button icon={Map} href={townsPath + query()}>
      Toy towns
    </Button>
  </Screens>
));
