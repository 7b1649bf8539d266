export const shopPath = 'rc';
export const townsPath = 'rc/towns';
export const editorPath = 'rc/editor';
export const libraryPath = 'rc/library';

/** In the order of their cups. */
export const venues = ['shop', 'kitchen', 'garden'] as const;
export type Venue = (typeof venues)[number];
export const venuePath = (venue: Venue): string => `rc/${venue}`;

/** The element that holds everything but the canvas. */
export const rootId = 'rc';
