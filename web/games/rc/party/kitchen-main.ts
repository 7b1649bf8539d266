import createModule from '#wasm/rc_kitchen_party.js';
import wasmUrl from '#wasm/rc_kitchen_party.wasm?url';

import { playTrackRound } from './track-round.tsx';

playTrackRound(createModule, wasmUrl);
