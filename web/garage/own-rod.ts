// The rod that the player built, for the games that can borrow it.
import { parameter } from '#web/shell/address.ts';
import { loadModule, orThrow, sharedUntilFailure } from '#web/shell/loading.ts';
import { fromBase64 } from '#web/shell/packed-text.ts';

import { garageSlot } from './slot.ts';

/** What a choice of car, or an address's `car`, calls it. */
export const ownRodId = 'rod';
export const isRodAskedFor = (): boolean => parameter('car') === ownRodId;

const loadLender = sharedUntilFailure(async () => {
  const { createModule, wasmUrl } = await import('./lender.ts').catch((cause: unknown) => {
    throw new Error('Your rod could not be fetched. Check your connection.', { cause });
  });
  return loadModule(createModule, wasmUrl);
});

function savedGarage(): Uint8Array {
  const stored = garageSlot.read();
  try {
    if (garageSlot.text() === undefined) return new Uint8Array();
    if (stored.state === 'found' && typeof stored.data === 'string') return fromBase64(stored.data);
  } catch {
    // It is not Base64.
  }
  throw new Error('Your saved rod cannot be read. It is damaged, or from a later release.');
}

/** Its model, as it was last saved. Throws a sentence for the player. */
export async function borrowRod(): Promise<Uint8Array> {
  const garage = savedGarage();
  return orThrow((await loadLender()).lendRod(garage));
}
