// Starts a standalone page. Its files, its module, its worker and its shaders all load side by side.
import fontPath from '@fontsource-variable/outfit/files/outfit-latin-wght-normal.woff2?url';
import { render } from 'preact';

import createModule, { type MainModule } from '#wasm/model_viewer.js';
import wasmPath from '#wasm/model_viewer.wasm?url';
import { parameter } from '#web/shell/address.ts';
import { watchDevice } from '#web/shell/device.ts';
import { fileNameFor } from '#web/shell/file-name.ts';
import { startFrames } from '#web/shell/frames.ts';
import { hideComposingKeys } from '#web/shell/input/composition.ts';
import { orThrow, reasonOf, startModule } from '#web/shell/loading.ts';
import { browserOnlyPrefix } from '#web/shell/storage.ts';
import { followTheme, themeSetting } from '#web/shell/theme.ts';

import { ExhibitController } from '../controller.ts';
import { openFileScene } from '../file-scene.ts';
import { compileFile, type FileSource, readFile } from '../reading/files.ts';
import { Failure, StandalonePage } from './page.tsx';
import { Reader } from './reader.ts';
import { fileNames, likelyModelPath, readCopyBook, readText, sourceOfPage, withFileNamed } from './source.ts';
import styles from './standalone.css?inline';

const fromDiskAdvice =
  'This folder needs a web host: a browser will not open it from a disk. Upload the whole folder to your website, ' +
  'or export the exhibit from the studio as one HTML file, which opens anywhere.';
const sandboxAdvice =
  'Its files could not be read from this sandboxed frame. Give the frame allow-same-origin, or embed the exhibit as one file.';

/** A host may give a style sheet the wrong type, and a policy may forbid a style element. Neither touches this. */
function adoptStyles(): void {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(styles);
  document.adoptedStyleSheets = [sheet];
}

async function loadFont(source: FileSource): Promise<void> {
  const face = new FontFace('Outfit', await readFile(source, fontPath), { weight: '100 900' });
  document.fonts.add(await face.load());
}

function startShell(): void {
  adoptStyles();
  hideComposingKeys();
  followTheme();
  watchDevice();
  // So that an embed can match the page that it is in.
  const theme = parameter('theme');
  if (theme === 'light' || theme === 'dark') themeSetting.value = theme;
  startFrames();
}

function exhibitOf(module: MainModule, sidecar: string, texts: string, pageText: string): ExhibitController {
  const page = orThrow(module.readPageText(pageText));
  const facts = { ...page, name: fileNameFor(page.headline, ''), path: '', arModel: '', sidecar, texts };
  // Every exhibit on a host shares its storage.
  const folder = location.pathname.replace(/index\.html$/, '');
  const exhibit = new ExhibitController(module, facts, `${browserOnlyPrefix}opened.${folder}.${page.headline}`);
  if (exhibit.contents.modelFile === '') throw new Error('The exhibit’s sidecar must name a file under /models/.');
  return exhibit;
}

async function open(script: HTMLScriptElement, source: FileSource): Promise<void> {
  const code = compileFile(source, wasmPath);
  const reader = new Reader(script, code);
  const readings = new Map<string, Promise<Uint8Array>>();
  const read = (path: string): Promise<Uint8Array> => {
    const reading = readings.get(path) ?? reader.read(source, path);
    readings.set(path, reading);
    reading.catch(() => undefined); // It is reported where the model is awaited.
    return reading;
  };
  const readSidecar = async (): Promise<string> => {
    const sidecar = await readText(source, fileNames.sidecar);
    const path = likelyModelPath(sidecar);
    if (path !== undefined) void read(path);
    return sidecar;
  };
  const [module, ...texts] = await Promise.all([
    code.then((compiled) => startModule(createModule, compiled)),
    readSidecar(),
    readCopyBook(source),
    readText(source, fileNames['page text']),
  ]);

  const exhibit = exhibitOf(module, ...texts);
  document.title = exhibit.facts.headline;
  document.body.replaceChildren();
  render(<StandalonePage exhibit={exhibit} isFolder={'base' in source} />, document.body);
  document.documentElement.classList.add('live');
  exhibit.fliesIn = false; // The model fills its frame from the first.
  exhibit.start();
  exhibit.stage.openAtOnce(() =>
    openFileScene(exhibit, module, read(exhibit.contents.modelFile))
      .catch((error: unknown) => {
        throw new Error(withFileNamed(reasonOf(error)), { cause: error });
      })
      .finally(() => {
        reader.stop();
      }),
  );
}

/** `script` is the one that is running. */
export async function startStandalone(script: HTMLScriptElement): Promise<void> {
  startShell();
  const source = sourceOfPage();
  const isFolder = 'base' in source;
  try {
    if (isFolder && location.protocol === 'file:') throw new Error(fromDiskAdvice);
    await open(script, source);
    loadFont(source).catch(() => undefined); // The system's own then stays.
  } catch (error) {
    const isSandboxToBlame = isFolder && origin === 'null' && (error as Error).cause instanceof TypeError;
    document.body.replaceChildren();
    render(<Failure reason={isSandboxToBlame ? sandboxAdvice : withFileNamed(reasonOf(error))} />, document.body);
  }
}
