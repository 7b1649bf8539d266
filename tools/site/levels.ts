// Turns the levels folder into the catalogue that Park's menus import. The game's own module validates each file.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, parse, resolve } from 'node:path';

import type { Plugin } from 'vite';

import type { MainModule } from '#wasm/park.js';
import { addLevel, type Catalogue, type Level, paths, type Route } from '#web/games/park/level.ts';

import { startPark } from '../park-module.ts';
import { contentHash } from './hashes.ts';

/** An id may be any text, but its address must be one plain folder name. */
const slugOf = (id: string): string => id.replace(/[^\w-]/g, (unit) => `~${unit.charCodeAt(0).toString(16)}~`);

/** Where a level's picture is kept, if it has one. */
export const pictureFileOf = (mapFile: string): string =>
  join(dirname(mapFile), '../pictures', `${parse(mapFile).name}.webp`);

/** Named here and not by the bundler, since prerendered pages must name it too. */
function pictureOf(mapFile: string): Pick<Level, 'picturePath'> {
  const file = pictureFileOf(mapFile);
  return existsSync(file) ? { picturePath: `assets/level-${contentHash(readFileSync(file))}.webp` } : {};
}

function readLevel(module: MainModule, folder: string, fileName: string): Level | string {
  const mapUrl = resolve(folder, fileName);
  const course = module.loadCourse(readFileSync(mapUrl));
  if (typeof course === 'string') return course;
  const facts = course.facts();
  course.delete();
  const routeFile = join(folder, '../routes', fileName);
  const route = existsSync(routeFile) ? { route: JSON.parse(readFileSync(routeFile, 'utf8')) as Route } : {};
  return { ...facts, ...route, ...pictureOf(mapUrl), fileName, mapUrl, path: `${paths.play}/${slugOf(facts.id)}` };
}

/** Throws, naming the file, if a level cannot be played or its id is taken. */
export async function readCatalogue(folder: string): Promise<Catalogue> {
  const module = await startPark();
  const campaign = new module.Campaign();
  const found: Level[] = [];
  for (const fileName of readdirSync(folder).filter((name) => /^[^.].*\.json$/i.test(name))) {
    const level = readLevel(module, folder, fileName);
    const fault = typeof level === 'string' ? level : addLevel(campaign, level);
    if (typeof level === 'string' || fault !== undefined) throw new Error(`${join(folder, fileName)}: ${fault ?? ''}`);
    found.push(level);
  }
  const freshProgress = campaign.progress();
  const levels = freshProgress.levels.flatMap(({ id }) => found.filter((level) => level.id === id));
  return { levels, freshProgress, starScores: module.starScores() };
}

/** Each map and picture becomes an asset of its own, so a player downloads only those that they open. */
export function levelsPlugin(catalogue: Catalogue): Plugin {
  const name = 'virtual:park-levels';
  // Only what leads to each map, for pages that are not Park's.
  const shortName = 'virtual:park-maps';
  return {
    name,
    resolveId: (id) => (id === name || id === shortName ? `\0${id}` : undefined),
    load(id, options) {
      const isShort = id === `\0${shortName}`;
      if (id !== `\0${name}` && !isShort) return undefined;
      if (options.ssr) return `export default ${JSON.stringify(catalogue)};`;
      const levels = catalogue.levels.map(({ mapUrl, ...level }) => {
        if (level.picturePath !== undefined && !isShort)
          this.emitFile({ type: 'asset', fileName: level.picturePath, source: readFileSync(pictureFileOf(mapUrl)) });
        const source = readFileSync(mapUrl);
        const file = this.emitFile({ type: 'asset', name: 'level.json', originalFileName: level.fileName, source });
        const facts = isShort ? { id: level.id, name: level.name, path: level.path } : level;
        return `{ ...${JSON.stringify(facts)}, mapUrl: import.meta.ROLLUP_FILE_URL_${file} }`;
      });
      const rest = isShort ? {} : { ...catalogue, levels: undefined };
      return `export default { ...${JSON.stringify(rest)}, levels: [${levels.join()}] };`;
    },
  };
}
