import createModule from '#wasm/town_party.js';
import wasmUrl from '#wasm/town_party.wasm?url';

import { playRound } from './round.tsx';

playRound(createModule, wasmUrl);
