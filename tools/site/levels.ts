// Turns the levels folder into the catalogue that Park's menus import. The game's own module validates each file.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

import type { Plugin } from 'vite';

import type { MainModule } from '#wasm/park.js';
import { addLevel, type Catalogue, type Level, paths, type Route } from '#web/games/park/level.ts';

import { startPark } from '../park-module.ts';

/** An id may be any text, but its address must be one plain folder name. */
const slugOf = (id: string): string => id.replace(/[^\w-]/g, (unit) => `~${unit.charCodeAt(0).toString(16)}~`);

function readLevel(module: MainModule, folder: string, fileName: string): Level | string {
  const mapUrl = resolve(folder, fileName);
  const course = module.loadCourse(readFileSync(mapUrl));
  if (typeof course === 'string') return course;
  const facts = course.facts();
  course.delete();
  const routeFile = join(folder, '../routes', fileName);
  const route = existsSync(routeFile) ? { route: JSON.parse(readFileSync(routeFile, 'utf8')) as Route } : {};
  return { ...facts, ...route, fileName, mapUrl, path: `${paths.play}/${slugOf(facts.id)}` };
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

/** Each map becomes an asset of its own, so a player downloads only those that they open. */
export function levelsPlugin(catalogue: Catalogue): Plugin {
  const name = 'virtual:park-levels';
  return {
    name,
    resolveId: (id) => (id === name ? `\0${name}` : undefined),
    load(id, options) {
      if (id !== `\0${name}`) return undefined;
      if (options.ssr) return `export default ${JSON.stringify(catalogue)};`;
      const levels = catalogue.levels.map(({ mapUrl, ...level }) => {
        const source = readFileSync(mapUrl);
        const file = this.emitFile({ type: 'asset', name: 'level.json', originalFileName: level.fileName, source });
        return `{ ...${JSON.stringify(level)}, mapUrl: import.meta.ROLLUP_FILE_URL_${file} }`;
      });
      return `export default { ...${JSON.stringify({ ...catalogue, levels: undefined })}, levels: [${levels.join()}] };`;
    },
  };
}
