// Hosts differ in how they spell a page's address.

/** From the site's root: 'park' for 'park', 'park/' and 'park/index.html'. */
export const routeOf = (path: string): string => path.replace(/(^|\/)(index\.html)?$/, '');
