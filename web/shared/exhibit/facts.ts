// What a page knows of its exhibit before anything has loaded. The build puts it in the page as JSON.

export interface Picture {
  /** From the site's root, 1200 x 630. */
  light: string;
  dark: string;
  text: string;
}

export interface ExhibitFacts {
  name: string;
  /** From the site's root. */
  path: string;
  headline: string;
  text: string;
  also?: { text: string; href: string };
  /** For any work in the model that is not ours. */
  credit?: string;
  picture?: Picture;
  sidecar: string;
  copyBook: string;
  /** A GLB on the site, because Android's viewer can take nothing but an address. */
  arModel: string;
}

export const pageDataId = 'page-data';

export const readPageData = (): unknown => JSON.parse(document.getElementById(pageDataId)?.textContent ?? '');
