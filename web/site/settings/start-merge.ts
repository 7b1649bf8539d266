import { downloaded, sharedUntilFailure } from '#web/shell/loading.ts';

import { Merge } from './merge.ts';
import { storedSaves } from './transfer.ts';

const loadKinds = sharedUntilFailure(async () =>
  (await downloaded('The games’ rules', import('./save-kinds.ts'))).loadSaveKinds(),
);

/** From what is stored at the moment that it resolves. Throws a sentence for the player. */
export const startMerge = async (): Promise<Merge> => new Merge(await loadKinds(), storedSaves());
