// What a page knows of its exhibit before anything has loaded. The build puts it in the page as JSON.
import type { Picture } from '#web/shell/page-data.ts';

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
  texts: string;
  /** A GLB on the site, because Android's viewer can take nothing but an address. Empty if there is none. */
  arModel: string;
}
