// A spare is the other side of a save that could not be merged, or one that was set aside. Its data is that save's whole text.

export const sparePrefix = 'spare.';

export const spareName = (name: string): string => sparePrefix + name;

/** Where to try next when a name is taken. */
export const nameBeside = (name: string): string => `${name}~`;

/** Of the save that a spare stands in for. Undefined if the name is no spare's. */
export const originalName = (name: string): string | undefined =>
  name.startsWith(sparePrefix) ? name.slice(sparePrefix.length).replace(/~+$/, '') : undefined;
