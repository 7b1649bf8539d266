// Takes a map's text and answers with a replay, or with the reason that there is none.
import createModule from '#wasm/solver.js';
import wasmUrl from '#wasm/solver.wasm?url';
import { loadModule, reasonOf } from '#web/shell/loading.ts';

addEventListener('message', ({ data: map }: MessageEvent<string>) => {
  void loadModule(createModule, wasmUrl)
    .then((solver) => solver.solve(map))
    .catch((error: unknown) => ({ reason: reasonOf(error) }))
    .then((answer) => {
      postMessage(answer);
    });
});
