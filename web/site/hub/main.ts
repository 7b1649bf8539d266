// Fills in the player's progress on each game's card.
import '#web/shell/styles/index.css';
import './hub.css';

import { keepForOffline } from '#web/shell/offline.ts';
import { keepSavesInSync } from '#web/shell/saves-sync.ts';
import { watchSummary } from '#web/shell/summary.ts';

for (const card of document.querySelectorAll<HTMLElement>('[data-game]')) {
  watchSummary(card.dataset.game ?? '', ({ text, next }) => {
    card.classList.add('played');
    card.querySelector('[data-summary]')?.replaceChildren(text);
    card.querySelector('[data-next]')?.setAttribute('href', next);
  });
}
keepForOffline();
keepSavesInSync();
