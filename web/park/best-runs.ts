// Each level's best run, kept to be raced. It has a slot of its own, so that running out of room never costs a record.
import { fromBase64, toBase64 } from '#web/shell/packed-text.ts';
import { Slot, type Stored } from '#web/shell/storage.ts';

function runIn(stored: Stored): Uint8Array | undefined {
  try {
    return stored.state === 'found' && typeof stored.data === 'string' ? fromBase64(stored.data) : undefined;
  } catch {
    return undefined;
  }
}

const slotOf = (level: string): Slot => new Slot(`park.run.${level}`, 1);

/** Those that storage had no room for. */
const unsaved = new Map<string, Uint8Array>();

/** Still to be checked against the level. */
export function bestRuns(level: string): Uint8Array[] {
  return [runIn(slotOf(level).read()), unsaved.get(level)].filter((run) => run !== undefined);
}

export function keepBestRun(level: string, run: Uint8Array): void {
  if (!slotOf(level).update(() => toBase64(run))) unsaved.set(level, run);
}
