import createModule from '#wasm/rc_garden_party.js';
import wasmUrl from '#wasm/rc_garden_party.wasm?url';

import { playTrackRound } from './track-round.tsx';

playTrackRound(createModule, wasmUrl);
