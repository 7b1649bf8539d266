// A static host shows its 404 page at any depth, and the page cannot know the sub-path. This looks for the hub.
import { withoutPunctuation } from '#web/shell/route.ts';
import '#web/shell/styles/index.css';

import { manifestPath } from '#web/shell/release.ts';

async function findHub(): Promise<void> {
  const folders = location.pathname.split('/').slice(0, -1);
  for (; folders.length > 0; folders.pop()) {
    const root = `${location.origin}${folders.join('/')}/`;
    if (!(await fetch(root + manifestPath, { method: 'HEAD' })).ok) continue;
    document.querySelector('a')?.setAttribute('href', root);
    return;
  }
}

const meant = withoutPunctuation(location.href);
if (meant === location.href || location.hash) void findHub();
else location.replace(meant);
