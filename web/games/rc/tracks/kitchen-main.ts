import createModule from '#wasm/rc_kitchen.js';
import wasmUrl from '#wasm/rc_kitchen.wasm?url';

import { startVenue } from './start.tsx';

startVenue('kitchen', createModule, wasmUrl);
