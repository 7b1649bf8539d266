// Makes the link that holds a map.
import { downloaded, loadModule, orThrow, sharedUntilFailure } from '#web/shell/loading.ts';
import { toBase64 } from '#web/shell/packed-text.ts';

import { chatLinkLength } from './package.ts';

const loadWriter = sharedUntilFailure(async () => {
  const { createModule, wasmUrl } = await downloaded('Part of the game', import('./link-writer.ts'));
  return loadModule(createModule, wasmUrl);
});

/** `packed` is a module's package, and `path` is from the site's root. Short enough for a chat, if it can be. */
export async function linkTo(path: string, packed: Uint8Array): Promise<string> {
  const start = `${new URL(path, document.baseURI).href}#`;
  const roomBytes = Math.max(0, Math.floor(((chatLinkLength - 1 - start.length) * 3) / 4));
  return start + toBase64(orThrow((await loadWriter()).shorten(packed, roomBytes)));
}
