// All of Rod in one page, for playing from a disk.

export const singleFileName = 'tinkeryard-rod.html';
/** From the site's root. */
export const singleFilePath = `downloads/${singleFileName}`;

/** The bundler's mode while it makes that page. */
export const singleFileMode = 'single-file';
