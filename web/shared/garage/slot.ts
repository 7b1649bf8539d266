import { Slot } from '#web/shell/storage.ts';

/** Rod writes it, and the games that borrow the rod read it. */
export const garageSlot = new Slot('rod.garage', { isProgress: true });
