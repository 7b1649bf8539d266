import createModule from '#wasm/rc_garden.js';
import wasmUrl from '#wasm/rc_garden.wasm?url';

import { startVenue } from './start.tsx';

startVenue('garden', createModule, wasmUrl);
