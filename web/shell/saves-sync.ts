// Starts keeping the saves in step with the server's, for a player who has chosen that. Nobody else downloads the code.
import { hasServer } from './host.ts';
import { syncScriptName } from './release.ts';
import { browserOnlyPrefix, Slot } from './storage.ts';

/** Empty unless they have. */
export const syncSlot = new Slot(`${browserOnlyPrefix}sync`);

export function keepSavesInSync(): void {
  const script = document.querySelector<HTMLMetaElement>(`meta[name=${syncScriptName}]`)?.content;
  if (script === undefined || !hasServer() || syncSlot.text() === undefined) return;
  document.head.append(Object.assign(document.createElement('script'), { type: 'module', src: script }));
}
