// Every page of the site as HTML. The build runs this; browsers never load it.
import catalogue from 'virtual:park-levels';

import type { MainModule as ExhibitRules } from '#wasm/exhibit_rules.js';
import type { MainModule as PcRules } from '#wasm/pc.js';
import type { MainModule as PcCareerRules } from '#wasm/pc_career.js';
import { cursorsPages } from '#web/games/cursors/pages.tsx';
import { App, screenFor } from '#web/games/park/app.tsx';
import { paths } from '#web/games/park/level.ts';
import { ShowdownPage } from '#web/games/park/party/page.tsx';
import { PartyBenchPage } from '#web/games/pc/party/page.tsx';
import { buildPage, careerPage, pcExplorerPage, sharedBuildPage } from '#web/games/pc/pages.tsx';
import { rcPages } from '#web/games/rc/pages.tsx';
import { RodPage } from '#web/games/rod/page.tsx';
import { singleFilePath } from '#web/games/rod/single-file.ts';
import { rodPitch } from '#web/games/rod/text.ts';
import { ExhibitController } from '#web/shared/exhibit/controller.ts';
import type { ExhibitFacts } from '#web/shared/exhibit/facts.ts';
import { exhibitPage } from '#web/shared/exhibit/pages.tsx';
import { roundPage } from '#web/shared/party/round-page.ts';
import { type Assets, baseOf, html, type Inlined, type Page, singleFile, template } from '#web/shell/document.tsx';
import type { Picture } from '#web/shell/page-data.ts';
import { manifestPath, offlinePage } from '#web/shell/release.ts';
import { appLocation } from '#web/shell/router.ts';

import { Invite, Login } from './account/forms.tsx';
import { SignedIn } from './account/signed-in.tsx';
import { ExhibitList } from './exhibit-list/page.tsx';
import { NotFound, Offline } from './hub/error-pages.tsx';
import { gameCards, parkPitch } from './hub/games.ts';
import { Hub } from './hub/hub.tsx';
import { manifest, siteDescription } from './manifest.ts';
import { Joining } from './party/page.tsx';
import { SettingsPage } from './settings/page.tsx';
import { studioPage } from './studio/page.tsx';

/** What the pages of the exhibits and of PC are rendered from. */
export interface ExhibitContent {
  exhibitRules: ExhibitRules;
  pc: PcRules;
  pcCareer: PcCareerRules;
  exhibits: ExhibitFacts[];
  buildPicture: Picture | undefined;
}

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

const exhibitList: Page = {
  base: '../',
  title: 'Exhibits · Tinkeryard',
  description: 'Models that come apart under a slider.',
  entry: 'web/site/exhibit-list/main.ts',
  body: <ExhibitList />,
};

const partyPages = ({ buildPicture }: ExhibitContent): Record<string, Page> => ({
  party: {
    base: './',
    title: 'Party · Tinkeryard',
    description: 'Join your friends with only a nickname.',
    entry: 'web/site/party/main.tsx',
    needsServer: true,
    body: <Joining />,
  },
  'party/park': roundPage('Park', {
    entry: 'web/games/park/party/main.tsx',
    fetches: ['park.wasm'],
    body: <ShowdownPage />,
  }),
  'party/rod': roundPage('Rod', { entry: 'web/games/rod/party/main.tsx', fetches: ['rod.wasm'], body: <RodPage /> }),
  'party/pc': roundPage('PC', {
    entry: 'web/games/pc/party/main.tsx',
    fetches: ['pc.wasm'],
    data: { picture: buildPicture },
    body: <PartyBenchPage />,
  }),
});

/** It can name no other file, since it does not know where the site is. */
export const renderStaticNotFound = (inlined: Inlined): string => singleFile(notFound, inlined);

function parkPage(path: string, assets: Assets): string {
  appLocation.value = { path };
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

/** A page with a link preview is written twice: as it is, and as a template for the server to fill in. */
function previewedPages(
  assets: Assets,
  { exhibitRules, pc, pcCareer, exhibits, buildPicture }: ExhibitContent,
): Record<string, string> {
  const pages = exhibits.map((facts) => {
    const exhibit = new ExhibitController(exhibitRules, facts);
    return facts.name === 'pc' ? pcExplorerPage(pc, exhibit) : exhibitPage(exhibit);
  });
  const files: Record<string, string> = {
    '_filled/pc/build/shared.html': template(sharedBuildPage(pc, buildPicture), assets),
  };
  let paths = '';
  for (const page of [...pages, buildPage(pc, buildPicture), careerPage(pcCareer, buildPicture)]) {
    const path = page.preview?.path ?? '';
    files[`${path}/index.html`] = html(page, assets);
    files[`_filled/${path}/index.html`] = template(page, assets);
    paths += `/${path}\n`;
  }
  return { ...files, '_filled/paths.txt': paths };
}

/** By file name. */
export function renderPages(assets: Assets, rodInlined: Inlined, content: ExhibitContent): Record<string, string> {
  const parkPaths = [...Object.values(paths), ...catalogue.levels.map(({ path }) => path)];
  return {
    'index.html': html(
      { ...hub, base: './', title: 'Tinkeryard', body: <Hub games={gameCards(assets, content.exhibits)} /> },
      assets,
    ),
    '404.html': html(notFound, assets),
    [offlinePage]: html(offline, assets),
    [manifestPath]: manifest((source) => assets.of(source)),
    'settings/index.html': html(settings, assets),
    'studio/index.html': html(studioPage(content.exhibits), assets),
    ...Object.fromEntries(
      Object.entries({ ...cursorsPages, ...rcPages, ...partyPages(content) }).map(([path, page]) => [
        `${path}/index.html`,
        html(page, assets),
      ]),
    ),
    'rod/index.html': html(rodPage, assets),
    [singleFilePath]: singleFile(rodPage, rodInlined),
    ...previewedPages(assets, content),
    '_filled/exhibit-list.html': html(exhibitList, assets),
    '_login/index.html': html({ ...account, title: 'Sign in · Tinkeryard', body: <Login /> }, assets),
    'signed-in/index.html': html(
      { ...account, title: 'Signed in · Tinkeryard', needsServer: true, body: <SignedIn /> },
      assets,
    ),
    '_invite/index.html': html({ ...account, title: 'Your invitation · Tinkeryard', body: <Invite /> }, assets),
    ...Object.fromEntries(parkPaths.map((path) => [`${path}/index.html`, parkPage(path, assets)])),
  };
}
