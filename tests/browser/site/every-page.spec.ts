// The pages are listed from the built site, so that a new one cannot be left out. The screens and dialogs that are
// reached within a page are in each game's own tests.
import { readdirSync } from 'node:fs';
import { pathToFileURL } from 'node:url';

import { installClock } from '../../../tools/automation.ts';
import { expectToPassAxe } from '../support/axe.ts';
import { type Host, type Player, test } from '../support/cursors.ts';
import { realSite } from '../support/files.ts';
import { expect } from '../support/test.ts';

type Visit = (host: Host, ada: Player, inspect: (state: string) => Promise<void>) => Promise<unknown>;

const signedIn =
  (path: string, text: string): Visit =>
  async (host, ada) => {
    await ada.signInUnseen(host);
    await ada.page.goto(host.url + path);
    await expect(ada.page.getByText(text).first()).toBeVisible();
  };

/** The pages that are not simply at their file's address. Each is inspected again where its visit ends. */
const visits: Record<string, Visit> = {
  '404.html': ({ url }, { page }) => page.goto(`${url}nowhere`),
  async '_login/index.html'(host, ada, inspect) {
    await ada.page.goto(`${host.url}login`);
    await inspect('with no accounts');
    await ada.signIn();
    await expect(ada.page.getByRole('alert')).toBeVisible();
  },
  async '_invite/index.html'(host, { page }, inspect) {
    await page.goto(`${host.url}invite?code=unknown`);
    await expect(page.getByRole('alert')).toBeVisible();
    await inspect('with a bad code');
    await page.goto(/http\S+/.exec(host.user(['invite']))[0]);
  },
  'cursors/index.html': signedIn('cursors', 'main'),
  'cursors/_room/index.html': signedIn('cursors/main', 'Live'),
  '_filled/pc/build/shared.html': ({ url }, { page }) => page.goto(`${url}pc/build?b=c1u2g3r0`),
  'downloads/tinkeryard-rod.html': (_, { page }) =>
    page.goto(pathToFileURL(`${realSite}/downloads/tinkeryard-rod.html`).href),
  '_static/404.html': async ({ url }, { page }) => {
    await page.route('**/nowhere', (route) => route.fulfill({ path: `${realSite}/_static/404.html` }));
    await page.goto(`${url}nowhere`);
  },
};

// The server's and the export's copies of a page differ from it only in the head, and one level stands for all.
// The kit's pages are blanks until an exhibit fills them, and are checked with one.
const copies = /^(_filled|_static|exhibit-kit)\/|^park\/play\/(?!courtyard\/)/;
const files = readdirSync(realSite, { recursive: true, encoding: 'utf8' }).filter((file) => file.endsWith('.html'));
const pages = new Set([...files.filter((file) => !copies.test(file)), ...Object.keys(visits)]);

for (const file of pages) {
  test(`${file} passes axe, in light and dark`, async ({ context, host, ada, page, expectedErrors }) => {
    const inspect = (state = 'at last') => expectToPassAxe(page, `${file} ${state}`);
    await installClock(context);
    if (file in visits) {
      expectedErrors.push(/status of 4\d\d/);
      await visits[file](host, ada, inspect);
    } else {
      const response = await page.goto(host.url + file.replace(/\/?index\.html$/, ''));
      expect([response.status(), response.request().redirectedFrom()]).toEqual([200, null]);
    }
    await page.waitForLoadState('networkidle');
    await inspect();
  });
}
