// Only the editor's module can write a track's file, so this is downloaded when a round starts on a link's track.
import createModule from '#wasm/track_editor.js';
import wasmUrl from '#wasm/track_editor.wasm?url';
import { bytesInLink } from '#web/shell/editor/link.ts';
import { loadModule, orThrow } from '#web/shell/loading.ts';

export async function fileOfLinkedTrack(hash: string): Promise<string> {
  const module = await loadModule(createModule, wasmUrl);
  return orThrow(module.trackInLink(await bytesInLink(hash).arrayBuffer())).track;
}
