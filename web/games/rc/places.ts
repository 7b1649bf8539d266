export const shopPath = 'rc';
export const townsPath = 'rc/towns';

/** The element that holds everything but the canvas. */
export const rootId = 'rc';
