// Keeps this browser's saves and the server's copy in step. It only ever adds, so deleting a save affects one device.
import { addressOf, ask, send } from '#web/shared/online/api.ts';
import { syncSlot } from '#web/shell/saves-sync.ts';
import { originalName } from '#web/shell/spare-names.ts';
import { isRecord } from '#web/shell/storage.ts';

import { readSavesFile, type Saves, writeSavesFile } from './saves-file.ts';
import { startMerge } from './start-merge.ts';
import { apply, storageIsFull, storedSaves } from './transfer.ts';

/** Short hashes of texts, by their slots' names. */
type Marks = Partial<Record<string, string>>;

/** How both sides stood after the last sync. */
interface SyncState {
  account: string;
  revision: string;
  here: Marks;
  there: Marks;
}

interface Kept {
  account: string;
  revision: string;
  /** Left out if it is the one that the browser has. */
  file?: string;
}

/** What suits one device need not suit another. */
const unsynced = ['quality'];

/** FNV-1a. The browser's own hashes need HTTPS, which a home network lacks. */
function markOf(text: string): string {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; ++index) hash = Math.imul(hash ^ text.charCodeAt(index), 0x1000193);
  return `${text.length.toString(36)}.${hash.toString(36)}`;
}

const marksOf = (saves: Saves): Marks => Object.fromEntries([...saves].map(([name, text]) => [name, markOf(text)]));

const changedSince = (saves: Saves, marks: Marks): Saves =>
  new Map([...saves].filter(([name, text]) => markOf(text) !== marks[name] && !unsynced.includes(name)));

function readState(): SyncState | undefined {
  const stored = syncSlot.read();
  return stored.state === 'found' && isRecord(stored.data) ? (stored.data as unknown as SyncState) : undefined;
}

/** The account that this browser's saves are kept under, if any. */
export const syncedAccount = (): string | undefined => readState()?.account;

export const hasUnsentSaves = (): boolean => {
  const state = readState();
  return state !== undefined && changedSince(storedSaves(), state.here).size > 0;
};

const fetchKept = (have: string): Promise<Kept> => ask(addressOf('saves', { have }));

async function takeIn(incoming: Saves, here: Marks): Promise<void> {
  const merge = await startMerge();
  const changedHere = changedSince(merge.saves, here);
  // A spare is the other side of a conflict, so it is needed only once that side has been replaced.
  const sparesLast = [...incoming].sort(
    ([a], [b]) => Number(originalName(a) !== undefined) - Number(originalName(b) !== undefined),
  );
  merge.takeIn(new Map(sparesLast), [], (name) => !changedHere.has(name));
  if (!apply(merge.changes())) throw new Error(storageIsFull);
}

/** Throws a sentence for the player. */
export async function sync(): Promise<void> {
  const state = readState();
  if (!state) return;
  const { account, revision, file } = await fetchKept(hasUnsentSaves() ? '' : state.revision);
  if (account !== state.account)
    throw new Error(`This browser’s saves are kept for ${state.account}, who is not signed in.`);
  if (revision === '' && state.revision !== '') {
    syncSlot.put(undefined);
    throw new Error('Your saves have been deleted from the server, so this browser no longer sends them.');
  }
  if (file === undefined && revision !== '') return;

  const kept = file ? (await readSavesFile(new Blob([file]))).saves : new Map<string, string>();
  const incoming = changedSince(kept, state.there);
  if (incoming.size > 0) await takeIn(incoming, state.here);

  const stored = storedSaves();
  const outgoing = [...changedSince(stored, state.here)].filter(([name, text]) => kept.get(name) !== text);
  const all = new Map([...kept, ...outgoing]);
  const sent = outgoing.length > 0 && (await send<Kept>('saves', { account, revision }, writeSavesFile(all)));
  if (syncedAccount() === account)
    syncSlot.write({ account, revision: sent ? sent.revision : revision, here: marksOf(stored), there: marksOf(all) });
}

/** For whoever is signed in. */
export async function startSyncing(): Promise<void> {
  const { account } = await fetchKept('');
  if (!syncSlot.write({ account, revision: '', here: {}, there: {} })) throw new Error(storageIsFull);
  await sync();
}

export function stopSyncing(): void {
  syncSlot.put(undefined);
}

/** Every device stops syncing, and keeps what it has. */
export async function deleteKept(): Promise<void> {
  await send('saves/delete', {});
  stopSyncing();
}
