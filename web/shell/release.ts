// What the site's build tells the service worker.

export interface Release {
  /** Changes with any file of the site. */
  id: string;
  /** Where to fetch each page that needs no server. A host may change a page, so it is known by its stamp. */
  pages: string[];
  /** The Subresource Integrity of every other file, by its path. */
  files: Record<string, string>;
}

/** At the site's root, since a worker serves only what is below it. */
export const workerPath = 'service-worker.js';
export const manifestPath = 'site.webmanifest';
/** Of the <meta> that says where a page finds the script that syncs saves. */
export const syncScriptName = 'sync-script';

/** Shown in place of a page that cannot be reached. */
export const offlinePage = 'offline.html';
/** Of the site's own work and of what is built into it. */
export const licencesPath = 'licences.txt';

export const stampOf = (id: string): string => `<meta name="release" content="${id}">`;

/** Such a path means the same bytes in every release. */
export const isNamedByContent = (path: string): boolean => /^(assets|models)\//.test(path);
