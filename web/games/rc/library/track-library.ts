import type { GameLibrary } from '#web/shared/library/library.ts';

import { editorPath, venuePath, venues } from '../places.ts';

export const trackLibrary: GameLibrary = {
  game: 'rc',
  noun: 'track',
  // A track's tier is its venue. Any venue's page would send it on to the right one.
  pathOf: ({ id, tier }) => `${venuePath(venues[tier] ?? 'shop')}?library=${String(id)}`,
  editor: { noun: 'editor', path: editorPath },
};
