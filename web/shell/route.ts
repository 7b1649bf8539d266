// Hosts and people differ in how they spell a page's address.

/** From the site's root: 'park' for 'park', 'park/' and 'park/index.html'. */
export const routeOf = (path: string): string => path.replace(/(^|\/)(index\.html)?$/, '');

const decoded = (text: string): string => {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
};

/** The last character, which may be percent-encoded. */
const lastCharacter = /(%[c-f][\da-f](%[89ab][\da-f]){1,3}|%[0-7][\da-f]|.)$/isu;

/** The server has the same list, in src/server/http/urls.cpp. */
const punctuation =
  /^[\u00a0\u202f\u3000.,;:!?)\]}>"'`*«»،؛؟।\u200b-\u2027›、。〉》」』】〕〗〞〟！＂＇），．：；＞？］｝～｡｣､]$/u;

/** A link in a sentence is often copied with the punctuation that follows it. No link of ours ends in any. */
export function withoutPunctuation(link: string): string {
  for (;;) {
    const [last = ''] = lastCharacter.exec(link.slice(-12)) ?? [];
    if (!punctuation.test(decoded(last))) return link;
    link = link.slice(0, -last.length);
  }
}
