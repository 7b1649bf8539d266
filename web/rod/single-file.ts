// All of Rod in one page, for playing from a disk.

/** From the site's root. */
export const singleFilePath = 'downloads/tinkeryard-rod.html';

/** The bundler's mode while it makes that page. */
export const singleFileMode = 'single-file';
