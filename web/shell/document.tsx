// A page's whole document: as a file of the site, as a template for the server, or as a file that stands alone.
import type { JSX } from 'preact';
import { renderToString } from 'preact-render-to-string';

import { pageDataId, type Picture } from './page-data.ts';
import { manifestPath, syncScriptName } from './release.ts';

/** Where the bundler put things, from the site's root. */
export interface Assets {
  of(source: string): string;
  /** An entry's own script comes first. */
  scriptsOf(entry: string): string[];
  stylesOf(entry: string): string[];
  themeScript: string;
  /** Loaded only for a player who keeps their saves on the server. */
  syncScript: string;
  icon: string;
  touchIcon: string;
}

/** What a page with no other files holds in itself. */
export interface Inlined {
  themeScript: string;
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
  /** It is of no use without the server, so it is neither kept for offline play nor exported. */
  needsServer?: boolean;
  /** For the script, as JSON. */
  data?: unknown;
  /** What a link to it shows. */
  preview?: { path: string; picture?: Picture };
  body: JSX.Element;
}

/** From the page at this path up to the site's root. Being relative, the same file works under any sub-path. */
export const baseOf = (path: string): string => '../'.repeat(path.split('/').length - 1) || './';

const viewport = 'width=device-width, initial-scale=1, viewport-fit=cover';

// Private-use characters stand for inja's delimiters until those in the page's own text have been escaped.
export const blank = (name: string): string => `\ue000{ ${name} }\ue001`;
const statement = (text: string): string => `\ue000% ${text} %\ue001`;

/** Addresses are given only in a template, since only the server knows where the site is. */
function Preview({
  page: { title, description, preview },
  isTemplate,
}: {
  page: Page;
  isTemplate: boolean;
}): JSX.Element | null {
  if (!preview) return null;
  const { path, picture } = preview;
  const siteUrl = blank('site_url');
  return (
    <>
      <meta property="og:type" content="website" />
      <meta property="og:title" content={title} />
      <meta property="og:description" content={description} />
      <meta name="twitter:card" content="summary_large_image" />
      <meta name="twitter:title" content={title} />
      <meta name="twitter:description" content={description} />
      {isTemplate && (
        <>
          {statement('if has_site_url')}
          <link rel="canonical" href={siteUrl + path} />
          <meta property="og:url" content={siteUrl + path + blank('query')} />
          {picture && (
            <>
              <meta property="og:image" content={siteUrl + picture.light} />
              <meta property="og:image:width" content="1200" />
              <meta property="og:image:height" content="630" />
              <meta property="og:image:alt" content={picture.text} />
              <meta name="twitter:image" content={siteUrl + picture.light} />
              <meta name="twitter:image:alt" content={picture.text} />
            </>
          )}
          {statement('endif')}
        </>
      )}
    </>
  );
}

export function html(page: Page, assets: Assets, isTemplate = false): string {
  const { base, title, description, entry, fetches = [], needsServer, data, body } = page;
  const [script, ...imports] = assets.scriptsOf(entry);
  const root = (
    <html lang="en" data-needs-server={needsServer}>
      <head>
        <meta charset="utf-8" />
        <base href={base} />
        <meta name="viewport" content={viewport} />
        <title>{title}</title>
        <meta name="description" content={description} />
        <Preview page={page} isTemplate={isTemplate} />
        {data !== undefined && (
          <script
            type="application/json"
            id={pageDataId}
            dangerouslySetInnerHTML={{ __html: JSON.stringify(data).replaceAll('<', '\\u003c') }}
          />
        )}
        <link rel="icon" href={assets.icon} />
        <link rel="apple-touch-icon" href={assets.touchIcon} />
        <link rel="manifest" href={manifestPath} />
        <meta name={syncScriptName} content={assets.syncScript} />
        <script src={assets.themeScript} />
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
  return `<!doctype html>${renderToString(root).replace(/(<base [^>]*)\/>/, '$1>')}`;
}

export const template = (page: Page, assets: Assets): string =>
  html(page, assets, true)
    .replace(/\{(?=[{%#])|(?<=^\s*)#(?=#)/gm, (mark) => `{{ "${mark}" }}`)
    .replaceAll('\ue000', '{')
    .replaceAll('\ue001', '}');

export function singleFile({ title, description, body }: Page, inlined: Inlined): string {
  const { themeScript, script, style, icon, policy } = inlined;
  const root = (
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta http-equiv="Content-Security-Policy" content={policy} />
        <meta name="viewport" content={viewport} />
        <title>{title}</title>
        <meta name="description" content={description} />
        <link rel="icon" href={icon} />
        <script dangerouslySetInnerHTML={{ __html: themeScript }} />
        <style dangerouslySetInnerHTML={{ __html: style }} />
        <script type="module" dangerouslySetInnerHTML={{ __html: script }} />
      </head>
      <body>{body}</body>
    </html>
  );
  return `<!doctype html>${renderToString(root)}`;
}
