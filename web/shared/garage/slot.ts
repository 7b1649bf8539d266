import { Slot } from '#web/shell/storage.ts';

/** Rod writes it, and Park and RC read it. */
export const garageSlot = new Slot('rod.garage', { isProgress: true });
