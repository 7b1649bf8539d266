// Turns the tracks folder into the list that RC's cups are made of. The game's own code checks each file.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

import type { Plugin } from 'vite';

import createModule, { type MainModule } from '#wasm/track_check.js';
import type { ListedTrack } from '#web/games/rc/tracks/listed-track.ts';
import { toBase64 } from '#web/shell/packed-text.ts';

import { startInNode } from '../park-module.ts';
import { contentHash } from './hashes.ts';

interface BuiltTrack {
  listed: ListedTrack;
  /** The track's own, and its picture. */
  files: [path: string, bytes: Buffer][];
}

function readTrack(module: MainModule, folder: string, fileName: string): BuiltTrack | string {
  const id = /^\d\d-([a-z\d-]+)\.json$/.exec(fileName)?.[1];
  if (id === undefined) return 'Its name must be like 01-first-lap.json.';
  const source = readFileSync(join(folder, fileName));
  const checked = module.checkTrack(source);
  if (typeof checked === 'string') return checked;
  const { packed, ...facts } = checked;
  const listed: ListedTrack = {
    id,
    ...facts,
    link: toBase64(packed),
    path: `assets/track-${contentHash(source)}.json`,
  };
  const files: BuiltTrack['files'] = [[listed.path, source]];
  const pictureFile = join(folder, '../pictures', `${id}.jpg`);
  if (existsSync(pictureFile)) {
    const picture = readFileSync(pictureFile);
    listed.picturePath = `assets/track-${contentHash(picture)}.jpg`;
    files.push([listed.picturePath, picture]);
  }
  return { listed, files };
}

/** In the order of their numbers. Throws, naming the file, if a track is unfit to race or its id is taken. */
export async function readTracks(folder: string): Promise<BuiltTrack[]> {
  const module = await startInNode(createModule, 'track_check');
  const found: BuiltTrack[] = [];
  for (const fileName of readdirSync(folder).sort()) {
    if (!/^[^.].*\.json$/i.test(fileName)) continue;
    const track = readTrack(module, folder, fileName);
    if (typeof track === 'string') throw new Error(`${join(folder, fileName)}: ${track}`);
    if (found.some(({ listed }) => listed.id === track.listed.id))
      throw new Error(`${join(folder, fileName)}: Another track has the id “${track.listed.id}”.`);
    found.push(track);
  }
  return found;
}

/** For the server, which checks laps against the very files that players are sent: an id and a path on each line. */
export const trackList = (tracks: BuiltTrack[]): string =>
  tracks.map(({ listed }) => `${listed.id} /${listed.path}\n`).join('');

export function tracksPlugin(tracks: BuiltTrack[]): Plugin {
  const name = 'virtual:rc-tracks';
  return {
    name,
    resolveId: (id) => (id === name ? `\0${id}` : undefined),
    load: (id) =>
      id === `\0${name}` ? `export default ${JSON.stringify(tracks.map(({ listed }) => listed))};` : undefined,
  };
}
