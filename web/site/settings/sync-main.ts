// Syncs the saves from any page: on coming to it, on leaving it, and soon after progress is made.
import { progressStored } from '#web/shell/storage.ts';

import { hasUnsentSaves, sync } from './sync.ts';

/** Progress comes in bursts, as when a map is being edited. */
const quietMs = 4000;

let queue = Promise.resolve();
let timer: number | undefined;

/** With no network or no sign-in the game plays on, and the next occasion tries again. Settings says why it failed. */
function syncInTurn(): void {
  queue = queue.then(sync).catch(() => undefined);
}

function sendIfChanged(): void {
  timer = undefined;
  if (hasUnsentSaves()) syncInTurn();
}

addEventListener(progressStored, () => (timer ??= window.setTimeout(sendIfChanged, quietMs)));
addEventListener('online', syncInTurn);
document.addEventListener('visibilitychange', () => {
  if (document.hidden) sendIfChanged();
  else syncInTurn();
});
syncInTurn();
