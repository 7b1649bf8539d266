// How a page differs on a plain static host.

/** Most hosts redirect /park to /park/. For one that does not, this has the same effect on the base that follows. */
const addSlash =
  '<script>/\\/(index\\.html)?$/.test(location.pathname)||' +
  'history.replaceState(null,"",location.pathname+"/"+location.search+location.hash)</script>';

export function forStaticHost(path: string, page: string): string {
  const marked = page
    .replace('<html ', '<html data-static ')
    .replace(/<a [^>]*class="[^"]*\bneeds-server\b[^>]*>.*?<\/a>/gs, '');
  if (!path.endsWith('/index.html')) return marked;
  const base = '../'.repeat(path.split('/').length - 1);
  return marked.replace(/<base href="[^"]*">/, () => `${addSlash}<base href="${base}">`);
}
