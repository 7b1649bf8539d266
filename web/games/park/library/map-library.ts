import type { GameLibrary } from '#web/shared/library/library.ts';

import { paths } from '../level.ts';

export const mapLibrary: GameLibrary = {
  game: 'park',
  noun: 'map',
  pathOf: ({ id }) => `${paths.library}#${String(id)}`,
  editor: { noun: 'builder', path: paths.builder },
};
