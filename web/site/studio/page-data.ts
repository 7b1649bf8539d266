// What the studio's prerendered page and its script agree on.

export const rootId = 'studio';

export interface StudioData {
  /** From the site's root: a model to try. */
  samplePath: string | undefined;
}
