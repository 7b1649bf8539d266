export const shopPath = 'rc';
export const arenaPath = 'rc/towns';

/** The element that holds everything but the canvas. */
export const rootId = 'rc';
