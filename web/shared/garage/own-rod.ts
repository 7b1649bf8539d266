// The rod that the player built, or the one that the address names, as a model and its tuning for Park and RC.
import type { OwnRod } from '#wasm/rod_model.js';
import { parameter } from '#web/shell/address.ts';
import { downloaded, loadModule, orThrow, sharedUntilFailure } from '#web/shell/loading.ts';
import { bytesIn } from '#web/shell/packed-text.ts';

import { garageSlot } from './slot.ts';

/** What a choice of car, or an address's `car`, calls it. */
export const ownRodId = 'rod';
export const isRodAskedFor = (): boolean => parameter('car') === ownRodId;

const sharedCode = (): string => parameter('rod');
export const isRodShared = (): boolean => sharedCode() !== '';
export const rodLabel = (): string => (isRodShared() ? 'Shared rod' : 'Your rod');

const loadRodModule = sharedUntilFailure(async () => {
  const { createModule, wasmUrl } = await downloaded('Your rod', import('./rod-model.ts'));
  return loadModule(createModule, wasmUrl);
});

/** Throws an error that can be shown to the player. */
export async function loadRod(): Promise<OwnRod> {
  if (isRodShared()) return orThrow((await loadRodModule()).sharedRodModel(sharedCode()));
  const garage = bytesIn(garageSlot) ?? new Uint8Array();
  if (typeof garage === 'string') throw new Error(`Your saved rod cannot be read. ${garage}`);
  return orThrow((await loadRodModule()).rodModel(garage));
}

export const loadRodModel = async (): Promise<Uint8Array> => (await loadRod()).model;
