// A level that exists only in a link, on its way from its game's page to the party's. It is too long for the address.
import { readInTab, writeInTab } from '#web/shell/tab-storage.ts';

/** What an Invite button calls it. */
export const linkedLevelId = 'link';

export function keepLinkedLevel(name: string, hash: string): void {
  writeInTab('party-level-name', name);
  writeInTab('party-level', hash);
}

export function keptLinkedLevel(): { name: string; hash: string } | undefined {
  const hash = readInTab('party-level');
  return hash ? { name: readInTab('party-level-name') ?? '', hash } : undefined;
}
