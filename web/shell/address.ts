// The page's own address: read, and changed in place.

/** What follows the #. A link at the end of a sentence is often copied with its punctuation. */
export const fragmentOf = (hash: string): string => hash.slice(1).replace(/[.,;:!?)]+$/, '');

export const parameter = (name: string): string => new URLSearchParams(location.search).get(name) ?? '';

/** An empty value removes its parameter. All others, and the hash, stay byte for byte. Values are not encoded. */
export function setParameters(values: Record<string, string>): void {
  let fields = location.search === '' ? [] : location.search.slice(1).split('&');
  for (const [name, value] of Object.entries(values)) {
    const isIt = (field: string): boolean => new URLSearchParams(field).has(name);
    const place = fields.findIndex(isIt);
    fields = fields.filter((field) => !isIt(field));
    if (value !== '') fields.splice(place < 0 ? fields.length : place, 0, `${name}=${value}`);
  }
  const search = fields.length > 0 ? `?${fields.join('&')}` : '';
  if (search !== location.search) history.replaceState(history.state, '', location.pathname + search + location.hash);
}
