// Makes the link that holds a map.
import { linkWith } from '#web/shell/editor/link.ts';
import { downloaded, loadModule, orThrow, sharedUntilFailure } from '#web/shell/loading.ts';

const loadWriter = sharedUntilFailure(async () => {
  const { createModule, wasmUrl } = await downloaded('Part of the game', import('./link-writer.ts'));
  return loadModule(createModule, wasmUrl);
});

/** `packed` is a module's package, and `path` is from the site's root. Short enough for a chat, if it can be. */
export async function linkTo(path: string, packed: Uint8Array): Promise<string> {
  const writer = await loadWriter();
  return linkWith(path, (roomBytes) => orThrow(writer.shorten(packed, roomBytes)));
}
