// Puts a page's script, styles, module and font into the page itself, so that it plays from a disk.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

import type { InlineConfig, Plugin } from 'vite';

import type { Inlined } from '#web/shell/document.tsx';

import { integrityOf } from './hashes.ts';

export const singleFileSettings = (entry: string, outDir: string): NonNullable<InlineConfig['build']> => ({
  outDir,
  assetsInlineLimit: () => true,
  cssCodeSplit: false,
  chunkSizeWarningLimit: Infinity,
  rolldownOptions: { input: entry, output: { entryFileNames: 'all.js', assetFileNames: 'all[extname]' } },
});

/** Emscripten's script names its module too, though the page hands it over. That would be a second copy. */
export const oneCopyOfModule: Plugin = {
  name: 'one-copy-of-module',
  enforce: 'pre',
  transform: (code) => code.replace(/new URL\("\w+\.wasm",import\.meta\.url\)\.href/, '""'),
};

const hashOf = (text: string): string => `'${integrityOf(text)}'`;

/** From a bundle that was made with those settings. */
export function inlinedFrom(outDir: string, iconPath: string, themeScript: string, connectSource: string): Inlined {
  const script = readFileSync(join(outDir, 'all.js'), 'utf8').replaceAll('</script', '<\\/script');
  const style = readFileSync(join(outDir, 'all.css'), 'utf8');
  return {
    themeScript,
    script,
    style,
    icon: `data:image/svg+xml;base64,${readFileSync(iconPath, 'base64')}`,
    policy:
      `default-src 'none'; script-src ${hashOf(themeScript)} ${hashOf(script)} 'wasm-unsafe-eval'; ` +
      `style-src ${hashOf(style)}; img-src data:; font-src data:; connect-src ${connectSource}`,
  };
}
