import createModule from '#wasm/rc_shop.js';
import wasmUrl from '#wasm/rc_shop.wasm?url';

import { startVenue } from './start.tsx';

startVenue('shop', createModule, wasmUrl);
