// Puts the exhibits' files in the site, and reads what their pages need. The pages' own modules validate each one.
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

import createDraco, { type MainModule as Draco } from '#wasm/draco.js';
import createExhibitRules, { type MainModule as ExhibitRules } from '#wasm/exhibit_rules.js';
import createModelViewer, { type LoadedModel, type MainModule as ModelViewer } from '#wasm/model_viewer.js';
import createModelWriter, { type MainModule as ModelWriter } from '#wasm/model_writer.js';
import createPc from '#wasm/pc.js';
import createPcCareer from '#wasm/pc_career.js';
import createViewer, { type MainModule as ViewerModule } from '#wasm/viewer.js';
import type { ExhibitFacts } from '#web/shared/exhibit/facts.ts';
import { orThrow, reasonOf } from '#web/shell/loading.ts';
import type { Picture } from '#web/shell/page-data.ts';
import { isRecord } from '#web/shell/storage.ts';
import type { ExhibitContent } from '#web/site/pages.tsx';

import { startInNode } from '../park-module.ts';
import { contentHash } from './hashes.ts';

interface Modules {
  exhibitRules: ExhibitRules;
  viewer: ViewerModule;
  modelViewer: ModelViewer;
  draco: Draco;
  modelWriter: ModelWriter;
}

const readText = (path: string): string => new TextDecoder().decode(readFileSync(path));

/** Moves it among the assets, so that a page never shows another release's. Gives its path, if there is one. */
function movePoster(name: string, site: string): string | undefined {
  const source = join(site, `exhibits/${name}.jpg`);
  if (!existsSync(source)) return undefined;
  const path = `assets/${name}-${contentHash(readFileSync(source))}.jpg`;
  renameSync(source, join(site, path));
  return path;
}

function pictureNamed(name: string, text: string, site: string): Picture | undefined {
  const light = movePoster(name, site);
  return light === undefined ? undefined : { light, dark: movePoster(`${name}.dark`, site) ?? light, text };
}

function readPage(name: string, site: string): Omit<ExhibitFacts, 'name' | 'sidecar' | 'texts' | 'arModel'> {
  const page: unknown = JSON.parse(readText(join(site, `exhibits/${name}.page.json`)));
  const words = (key: string, from = page): string => {
    const value = isRecord(from) ? from[key] : undefined;
    if (typeof value !== 'string' || value.trim() === '') throw new Error(`${name}.page.json needs text for "${key}".`);
    return value;
  };
  const path = words('path');
  if (!/^[a-z0-9-]+(\/[a-z0-9-]+)*$/.test(path))
    throw new Error(`${name}.page.json needs a path such as "rod/exploded".`);
  const { also, credit } = isRecord(page) ? page : {};
  return {
    path,
    headline: words('headline'),
    text: words('text'),
    picture: pictureNamed(name, words('pictureText'), site),
    also: also === undefined ? undefined : { text: words('text', also), href: words('href', also) },
    credit: credit === undefined ? undefined : words('credit'),
  };
}

function readModel({ modelViewer, draco }: Modules, path: string): LoadedModel {
  const bytes = readFileSync(path);
  const { sideFiles } = orThrow(modelViewer.needsOf(bytes));
  const contents = sideFiles.map((name) => readFileSync(join(dirname(path), name)));
  return orThrow(modelViewer.readModel(bytes, contents, draco));
}

/** Gives its path. A model that Android cannot show is still an exhibit, with no such file. */
function writeArModel(glbOrReason: Uint8Array | string, name: string, site: string): string {
  if (typeof glbOrReason === 'string') {
    console.warn(`The exhibit ${name} has no View in AR on Android. ${glbOrReason}`);
    return '';
  }
  const path = `models/${name}.${contentHash(glbOrReason)}.glb`;
  writeFileSync(join(site, path), glbOrReason);
  return path;
}

function buildExhibit(modules: Modules, name: string, site: string): ExhibitFacts {
  const { exhibitRules, viewer, modelWriter } = modules;
  const sidecar = readText(join(site, `exhibits/${name}.json`));
  const texts = readText(join(site, `exhibits/${name}.copy.json`));
  const { modelFile } = orThrow(exhibitRules.openSession(sidecar, texts, 0)).contents();
  const shown = orThrow(
    modelFile
      ? modules.modelViewer.openViewer(sidecar, readModel(modules, join(site, modelFile)))
      : viewer.openViewer(sidecar),
  );
  const arModel = writeArModel(modelWriter.writeGlb(shown.packForExport(), true), name, site);
  shown.delete();
  return { name, sidecar, texts, arModel, ...readPage(name, site) };
}

/** Throws, naming the exhibit, if one is broken. */
export async function buildExhibits(folders: string[], site: string): Promise<ExhibitContent> {
  mkdirSync(join(site, 'models'), { recursive: true });
  for (const folder of folders) {
    for (const name of readdirSync(folder))
      cpSync(join(folder, name), join(site, name === 'models' ? '' : 'exhibits', name), { recursive: true });
  }
  const modules = {
    exhibitRules: await startInNode(createExhibitRules, 'exhibit_rules'),
    viewer: await startInNode(createViewer, 'viewer'),
    modelViewer: await startInNode(createModelViewer, 'model_viewer'),
    draco: await startInNode(createDraco, 'draco'),
    modelWriter: await startInNode(createModelWriter, 'model_writer'),
  };
  const names = readdirSync(join(site, 'exhibits')).flatMap((file) => /^([\w-]+)\.json$/.exec(file)?.[1] ?? []);
  const exhibits = names.map((name) => {
    try {
      return buildExhibit(modules, name, site);
    } catch (cause) {
      throw new Error(`The exhibit ${name}: ${reasonOf(cause)}`, { cause });
    }
  });
  const buildPicture = pictureNamed('pc.build', 'A finished PC glowing on a workbench, beside its monitor', site);
  return {
    exhibitRules: modules.exhibitRules,
    pc: await startInNode(createPc, 'pc'),
    pcCareer: await startInNode(createPcCareer, 'pc_career'),
    exhibits,
    buildPicture,
  };
}
