// The one file that holds everything saved in a browser. Each save is kept as the very text that was stored.
import { bytesUpTo } from '#web/shell/loading.ts';
import { decodeSave, isRecord } from '#web/shell/save-format.ts';

/** Texts by their slots' names. */
export type Saves = Map<string, string>;

export interface SavesFile {
  saves: Saves;
  /** The names of those that no game could read. They may have been so before they were exported. */
  damaged: string[];
}

const format = 'tinkeryard-saves';
const version = 1;
/** Room for all that a browser lets a site store, with every character escaped. */
const maxMegabytes = 32;
/** More than that storage can hold of the smallest that a player can make. */
const maxSaves = 5000;

/** It is all ASCII, so that an editor's choice of code page cannot change it. */
export function writeSavesFile(saves: Saves): string {
  const sorted = [...saves].sort(([a], [b]) => (a < b ? -1 : 1));
  const json = JSON.stringify({ format, version, saves: Object.fromEntries(sorted) }, null, 2);
  return `${json.replace(/[^\n -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`)}\n`;
}

/** Undefined if it is not JSON. */
function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

async function textOf(file: Blob): Promise<string> {
  const limit = maxMegabytes * 1e6;
  if (file.size > limit) throw new Error(`It is over ${String(maxMegabytes)} MB, which no saves file is.`);
  const bytes = await bytesUpTo(file, limit);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new Error('It is not UTF-8 text. If it was edited, save it again as UTF-8.');
  }
}

const newerRelease = (what: string): Error =>
  new Error(`${what} is from a newer release of Tinkeryard. Reload this page while online, and try again.`);

/** Throws a sentence that names the cause. */
export async function readSavesFile(file: Blob): Promise<SavesFile> {
  const text = await textOf(file);
  if (text.trim() === '') throw new Error('It is empty.');
  const contents = parsed(text);
  if (contents === undefined && text.includes(format)) throw new Error('It is damaged or cut short: it is not JSON.');
  if (!isRecord(contents) || contents.format !== format) throw new Error('It is not a Tinkeryard saves file.');
  if (typeof contents.version === 'number' && contents.version > version) throw newerRelease('It');
  if (contents.version !== version) throw new Error(`It is damaged: "version" should be ${String(version)}.`);
  if (!isRecord(contents.saves) || Array.isArray(contents.saves))
    throw new Error('It is damaged: "saves" should be an object.');

  if (Object.keys(contents.saves).length > maxSaves)
    throw new Error(`It has over ${String(maxSaves)} saves, which no browser has.`);

  const found: SavesFile = { saves: new Map(), damaged: [] };
  for (const [name, saved] of Object.entries(contents.saves)) {
    if (typeof saved !== 'string') throw new Error(`It is damaged: the save "${name}" should be a string.`);
    const { state } = decodeSave(name, saved);
    if (state === 'fromLaterRelease') throw newerRelease(`The save "${name}"`);
    if (state === 'found') found.saves.set(name, saved);
    else found.damaged.push(name);
  }
  return found;
}
