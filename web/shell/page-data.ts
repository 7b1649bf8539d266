// What the build puts in a page's head: JSON for its script, and a picture for links to it.

export interface Picture {
  /** From the site's root, 1200 x 630. */
  light: string;
  dark: string;
  text: string;
}

export const pageDataId = 'page-data';

export const readPageData = (): unknown => JSON.parse(document.getElementById(pageDataId)?.textContent ?? '');
