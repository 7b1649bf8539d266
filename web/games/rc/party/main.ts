import createModule from '#wasm/rc.js';
import wasmUrl from '#wasm/rc.wasm?url';

import { playRound } from './round.tsx';

playRound(createModule, wasmUrl);
