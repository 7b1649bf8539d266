// Every page of the site as HTML. The build runs this; browsers never load it.
import catalogue from 'virtual:park-levels';

import { cursorsPages } from '#web/games/cursors/pages.tsx';
import { Invite, Login } from './account/forms.tsx';
import { type Assets, baseOf, html, type Inlined, type Page, singleFile, template } from '#web/shell/document.tsx';
import { sharedBuildPage, type Showroom, showroomPages } from '#web/shared/exhibit/pages.tsx';
import { NotFound, Offline } from './hub/dead-ends.tsx';
import { gameCards, parkPitch } from './hub/games.ts';
import { Hub } from './hub/hub.tsx';
import { manifest, manifestPath, siteDescription } from './manifest.ts';
import { App, screenFor } from '#web/games/park/app.tsx';
import { paths } from '#web/games/park/level.ts';
import { rcPages } from '#web/games/rc/pages.tsx';
import { RodPage } from '#web/games/rod/page.tsx';
import { singleFilePath } from '#web/games/rod/single-file.ts';
import { rodPitch } from '#web/games/rod/words.ts';
import { SettingsPage } from './settings/page.tsx';
import { offlinePage } from '#web/shell/release.ts';
import { visit } from '#web/shell/router.ts';

const hub = { entry: 'web/site/hub/main.ts', description: siteDescription };
const notFound: Page = { ...hub, base: '/', title: 'Nothing here · Tinkeryard', body: <NotFound /> };
const account = { entry: 'web/site/account/main.ts', base: './', description: 'Solve physics puzzles with friends.' };
const rodPage: Page = {
  base: './',
  title: 'Rod · Tinkeryard',
  description: rodPitch,
  entry: 'web/games/rod/main.tsx',
  fetches: ['rod.wasm'],
  body: <RodPage />,
};
const offline: Page = {
  base: './',
  title: 'No connection · Tinkeryard',
  description: siteDescription,
  entry: 'web/site/hub/offline-main.ts',
  body: <Offline />,
};
const settings: Page = {
  base: './',
  title: 'Settings · Tinkeryard',
  description: 'Sound, quality, theme and steering, and a copy of your saves.',
  entry: 'web/site/settings/main.tsx',
  body: <SettingsPage />,
};

/** It can name no other file, since it does not know where the site is. */
export const renderStaticNotFound = (inlined: Inlined): string => singleFile(notFound, inlined);

function parkPage(path: string, assets: Assets): string {
  visit.value = { path };
  const level = catalogue.levels.find((candidate) => candidate.path === path);
  return html(
    {
      base: baseOf(path),
      title: screenFor({ path }).title,
      description: parkPitch,
      entry: 'web/games/park/main.tsx',
      needsServer: path === paths.library || undefined,
      fetches: ['park.wasm', ...(level ? [level.fileName] : [])],
      body: <App />,
    },
    assets,
  );
}

/** Each is there twice: as it is, and for the server to fill in. */
function previewedPages(assets: Assets, showroom: Showroom): Record<string, string> {
  const files: Record<string, string> = { '_filled/pc/build/shared.html': template(sharedBuildPage(showroom), assets) };
  let paths = '';
  for (const page of showroomPages(showroom)) {
    const path = page.preview?.path ?? '';
    files[`${path}/index.html`] = html(page, assets);
    files[`_filled/${path}/index.html`] = template(page, assets);
    paths += `/${path}\n`;
  }
  return { ...files, '_filled/paths.txt': paths };
}

/** By file name. */
export function renderPages(assets: Assets, rodInlined: Inlined, showroom: Showroom): Record<string, string> {
  const parkPaths = [...Object.values(paths), ...catalogue.levels.map(({ path }) => path)];
  return {
    'index.html': html(
      { ...hub, base: './', title: 'Tinkeryard', body: <Hub games={gameCards(assets, showroom)} /> },
      assets,
    ),
    '404.html': html(notFound, assets),
    [offlinePage]: html(offline, assets),
    [manifestPath]: manifest((source) => assets.of(source)),
    'settings/index.html': html(settings, assets),
    ...Object.fromEntries(
      Object.entries({ ...cursorsPages, ...rcPages }).map(([path, page]) => [`${path}/index.html`, html(page, assets)]),
    ),
    'rod/index.html': html(rodPage, assets),
    [singleFilePath]: singleFile(rodPage, rodInlined),
    ...previewedPages(assets, showroom),
    '_login/index.html': html({ ...account, title: 'Sign in · Tinkeryard', body: <Login /> }, assets),
    '_invite/index.html': html({ ...account, title: 'Your invitation · Tinkeryard', body: <Invite /> }, assets),
    ...Object.fromEntries(parkPaths.map((path) => [`${path}/index.html`, parkPage(path, assets)])),
  };
}
