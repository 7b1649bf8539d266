import { execFileSync } from 'node:child_process';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';

import type { Page } from '@playwright/test';

import { expectToPassAxe } from '../support/axe.ts';
import { glb, gltf, png } from '../support/models.ts';
import { pot, test, written } from '../support/studio.ts';
import { expect } from '../support/test.ts';

const words = '<b>Hot</b> & "heavy" </script>';

async function expectToReadAsVisitor(page: Page, address: string) {
  await page.goto(`${address}?quality=low&part=lid`);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Pot');
  await expect(page.getByRole('region', { name: 'About the part' })).toContainText(words);
  await expect(page.locator('.stage')).toHaveAttribute('data-phase', 'working');
}

test('both exports show a visitor the exhibit and open again unchanged, and nothing is sent', async ({
  context,
  page,
  studio,
}) => {
  await studio.open();
  const requests: string[] = [];
  context.on('request', (request) => requests.push(`${request.method()} ${request.url()}`));
  await studio.start(written('pot.glb', glb(pot())));
  await studio.press('Hide Left', 'Lid');
  await studio.field('Summary').fill(words);
  await studio.press('Export');
  await expect(page.getByRole('dialog')).toContainText('with its 1 hidden part');
  await expect(studio.field('Embed snippet')).toHaveValue(/^<iframe src="Pot.html" title="Pot"/);
  const [single, zip] = [await studio.download('One HTML file'), await studio.download('A folder, as a zip')];
  await expectToPassAxe(page, 'Export');
  await studio.press('Close');

  const { modelName, ...exported } = (await studio.state()).draft;
  expect(modelName).toBe('pot');
  for (const file of [single, zip]) {
    await studio.start(file);
    expect((await studio.state()).draft).toMatchObject(exported);
  }
  const site = new URL('.', page.url()).href;
  expect(requests.filter((line) => !/^GET (assets|exhibit-kit)[\w./-]*$/.test(line.replace(site, '')))).toEqual([]);

  const folder = join(dirname(zip), 'hosted');
  execFileSync('python3', ['-m', 'zipfile', '-e', zip, folder]);
  await context.route(`${site}hosted/**`, (route, request) =>
    route.fulfill({ path: join(dirname(zip), new URL(request.url()).pathname) }),
  );
  await expectToReadAsVisitor(page, `${site}hosted/index.html`);
  await expectToReadAsVisitor(page, pathToFileURL(single).href);
});

test('a bad file changes nothing, and a missing picture is supplied without losing words', async ({ page, studio }) => {
  const { text, bin } = gltf(pot({ picture: 'paint/glaze.png' }), 'pot.bin');
  const files = [written('pot/pot.gltf', text), written('pot/pot.bin', bin)];
  await studio.open();
  await studio.start(...files);
  await expect(page.getByRole('region', { name: 'About this model' })).toContainText('glaze.png');
  await studio.press('Lid');
  await studio.field('Fun fact').fill('It rattles.');

  await studio.drop(written('cut.glb', glb(pot()).subarray(0, 200)));
  await expect(page.getByRole('alert')).toContainText(/Could not open cut.glb.*cut short/);
  await expect(studio.field('Fun fact')).toHaveValue('It rattles.');
  await expectToPassAxe(page, 'A refusal and an omission');

  written(
    'pot/paint/glaze.png',
    png(4, () => [0, 200, 0]),
  );
  await studio.start(dirname(files[0]));
  await expect(page.getByRole('region', { name: 'About this model' })).toBeHidden();
  await studio.press('Lid');
  await expect(studio.field('Fun fact')).toHaveValue('It rattles.');
  await studio.press('Drafts');
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveCount(2);
});

test('a missing .bin and a missing picture are each added alone, and leave one draft', async ({ page, studio }) => {
  const { text, bin } = gltf(pot({ picture: 'paint/glaze.png' }), 'pot.bin');
  const add = async (file: string) => {
    const choosing = page.waitForEvent('filechooser');
    await studio.press('Add the missing files');
    await (await choosing).setFiles(file);
  };
  await studio.open();
  await studio.drop(written('pot.gltf', text));
  await add(written('pot.bin', bin));
  await studio.press('Lid');
  await studio.field('Fun fact').fill('It rattles.');
  await add(written('notes.txt', 'Buy glaze.'));
  await expect(page.getByRole('alert')).toContainText('nor a file that the open one lacks');
  await add(
    written(
      'glaze.png',
      png(4, () => [0, 200, 0]),
    ),
  );
  await expect(studio.status).toHaveText('Added to the model. Your work is kept.');
  await expect(studio.button('Add the missing files')).toBeHidden();
  await studio.press('Lid');
  await expect(studio.field('Fun fact')).toHaveValue('It rattles.');
  await studio.press('Drafts');
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveCount(1);
});
