// Every page of the site as HTML. The build runs this; browsers never load it.
import type { JSX } from 'preact';
import { renderToString } from 'preact-render-to-string';
import catalogue from 'virtual:park-levels';

import { cursorsPages, cursorsPitch } from './cursors/pages.tsx';
import { Invite, Login } from './account/forms.tsx';
import { type GameCard, Hub, NotFound } from './hub/hub.tsx';
import { App, screenFor } from './park/app.tsx';
import { paths } from './park/level.ts';
import { RodPage } from './rod/page.tsx';
import { singleFilePath } from './rod/single-file.ts';
import { rodPitch } from './rod/words.ts';
import { visit } from './shell/router.ts';

/** Where the bundler put things, from the site's root. */
export interface Assets {
  of(source: string): string;
  /** An entry's own script comes first. */
  scriptsOf(entry: string): string[];
  stylesOf(entry: string): string[];
}

/** What a page with no other files holds in itself. */
export interface Inlined {
  script: string;
  style: string;
  icon: string;
  /** Its Content-Security-Policy, since no server sends one. */
  policy: string;
}

export interface Page {
  base: string;
  title: string;
  description: string;
  entry: string;
  /** Sources that the script is sure to fetch, so they can start early. */
  fetches?: string[];
  body: JSX.Element;
}

const hub = { entry: 'web/hub/main.ts', description: 'Hands-on games that open from a link.' };
const account = { entry: 'web/account/main.ts', base: './', description: 'Solve physics puzzles with friends.' };
const parkPitch =
  'Parking puzzles. Thread a toy car through tight places and stop it in the green bay without touching a thing.';
const rodPage: Page = {
  base: './',
  title: 'Rod · Tinkeryard',
  description: rodPitch,
  entry: 'web/rod/main.tsx',
  fetches: ['rod.wasm'],
  body: <RodPage />,
};
const viewport = 'width=device-width, initial-scale=1, viewport-fit=cover';

function html({ base, title, description, entry, fetches = [], body }: Page, assets: Assets): string {
  const [script, ...imports] = assets.scriptsOf(entry);
  const page = (
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <base href={base} />
        <meta name="viewport" content={viewport} />
        <title>{title}</title>
        <meta name="description" content={description} />
        <link rel="icon" href={assets.of('web/favicon.svg')} />
        {assets.stylesOf(entry).map((href) => (
          <link rel="stylesheet" href={href} />
        ))}
        <script type="module" src={script} />
        {imports.map((href) => (
          <link rel="modulepreload" href={href} />
        ))}
        {fetches.map((source) => (
          <link rel="preload" as="fetch" crossorigin="anonymous" href={assets.of(source)} />
        ))}
      </head>
      <body>{body}</body>
    </html>
  );
  // The server finds the base of the 404 page by its exact text.
  return `<!doctype html>${renderToString(page).replace(/(<base [^>]*)\/>/, '$1>')}`;
}

function singleFile({ title, description, body }: Page, { script, style, icon, policy }: Inlined): string {
  const page = (
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta http-equiv="Content-Security-Policy" content={policy} />
        <meta name="viewport" content={viewport} />
        <title>{title}</title>
        <meta name="description" content={description} />
        <link rel="icon" href={icon} />
        <style dangerouslySetInnerHTML={{ __html: style }} />
        <script type="module" dangerouslySetInnerHTML={{ __html: script }} />
      </head>
      <body>{body}</body>
    </html>
  );
  return `<!doctype html>${renderToString(page)}`;
}

function parkPage(path: string, assets: Assets): string {
  visit.value = { path };
  const level = catalogue.levels.find((candidate) => candidate.path === path);
  return html(
    {
      // Relative, so that the same file works under any sub-path.
      base: '../'.repeat(path.split('/').length - 1) || './',
      title: screenFor({ path }).title,
      description: parkPitch,
      entry: 'web/park/main.tsx',
      fetches: ['park.wasm', ...(level ? [level.fileName] : [])],
      body: <App />,
    },
    assets,
  );
}

/** By file name. */
export function renderPages(assets: Assets, rodInlined: Inlined): Record<string, string> {
  const count = catalogue.levels.length;
  const park: GameCard = {
    id: paths.title,
    name: 'Park',
    pitch: parkPitch,
    pictureUrl: assets.of('web/hub/park.webp'),
    pictureText: 'A red toy car reversing into a green bay between two parked cars',
    summary: {
      text: `${String(count)} ${count === 1 ? 'level' : 'levels'} · map builder`,
      next: catalogue.levels[0]?.path ?? paths.title,
    },
  };
  const rod: GameCard = {
    id: 'rod',
    name: 'Rod',
    pitch: rodPitch,
    pictureUrl: assets.of('web/hub/rod.webp'),
    pictureText: 'A rusty teal hot rod among scrap heaps in low desert sun',
    summary: { text: 'Build it · paint it · race it', next: 'rod' },
  };
  const cursors: GameCard = {
    id: 'cursors',
    name: 'Cursors',
    pitch: cursorsPitch,
    pictureUrl: assets.of('web/hub/cursors.webp'),
    pictureText: 'Two mouse pointers hauling an orange block round a wall',
    summary: { text: 'Online rooms · solo practice', next: 'cursors/practice' },
    also: { text: 'With friends', href: 'cursors' },
  };
  const parkPaths = [...Object.values(paths), ...catalogue.levels.map(({ path }) => path)];
  return {
    'index.html': html({ ...hub, base: './', title: 'Tinkeryard', body: <Hub games={[park, rod, cursors]} /> }, assets),
    '404.html': html({ ...hub, base: '/', title: 'Nothing here · Tinkeryard', body: <NotFound /> }, assets),
    ...Object.fromEntries(
      Object.entries(cursorsPages).map(([path, page]) => [`${path}/index.html`, html(page, assets)]),
    ),
    'rod/index.html': html(rodPage, assets),
    [singleFilePath]: singleFile(rodPage, rodInlined),
    '_login/index.html': html({ ...account, title: 'Sign in · Tinkeryard', body: <Login /> }, assets),
    '_invite/index.html': html({ ...account, title: 'Your invitation · Tinkeryard', body: <Invite /> }, assets),
    ...Object.fromEntries(parkPaths.map((path) => [`${path}/index.html`, parkPage(path, assets)])),
  };
}
