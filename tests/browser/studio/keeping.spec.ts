import type { Page } from '@playwright/test';

import { glb, stack } from '../support/models.ts';
import { pot, Studio, test, written } from '../support/studio.ts';
import { expect } from '../support/test.ts';

const storedModels = (page: Page) =>
  page.evaluate(async () => {
    const resultOf = <Value>(request: IDBRequest<Value>) =>
      new Promise<Value>((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await resultOf(indexedDB.open('tinkeryard-studio'));
    return resultOf(database.transaction('models').objectStore('models').count());
  });

test('with no room for its model a draft is never shown as saved, and asks for the file again', async ({
  page,
  studio,
}) => {
  await page.addInitScript(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  const model = written('pot.glb', glb(pot()));
  await studio.open();
  await studio.start(model);
  await studio.press('Lid');
  await studio.field('Label').fill('Cover');
  await studio.press('Export');
  await expect(studio.saveState).toHaveText('Not saved. Use Export to keep this exhibit.');
  expect(await studio.download('One HTML file')).toMatch(/Pot\.html$/);

  await page.reload();
  await expect(page.getByRole('alert')).toContainText('Your words are kept. Drop “pot”');
  await studio.drop(model);
  await expect(studio.button('Cover')).toBeVisible();
  await studio.press('Drafts');
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveText([/Not saved/]);
});

test('a second tab’s edits and new drafts reach the first', async ({ context, page, studio }) => {
  await studio.open();
  await studio.start(written('pot.glb', glb(pot())));
  const other = new Studio(await context.newPage());
  await other.page.goto(page.url());
  await other.press('Left', 'Hide');
  await expect(studio.button('Show Left')).toBeVisible();
  await other.start(written('stack.glb', glb(stack(2))));
  await studio.press('Drafts');
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveText([/^Stack.*\d/, /^Pot.*\d/]);
});

test('a deleted draft’s model outlasts its Undo, and goes once nothing has used it for a day', async ({
  context,
  page,
  studio,
}) => {
  await studio.open();
  await studio.start(written('stack.glb', glb(stack(2))));
  await studio.start(written('pot.glb', glb(pot())));
  await studio.press('Drafts', 'Delete Stack');

  const later = await context.newPage();
  const visitAfter = async (hours: number) => {
    await later.clock.setFixedTime(Date.now() + hours * 3600_000);
    await later.goto(page.url());
    await expect(later.getByRole('status', { name: 'Save state' })).toHaveText('Saved in this browser');
  };
  await visitAfter(23);
  expect(await storedModels(later)).toBe(2);
  await visitAfter(25);
  expect(await storedModels(later)).toBe(1);
  await later.close();

  await page.getByRole('dialog').getByRole('button', { name: 'Undo' }).click();
  await studio.press(/^Stack/);
  await expect(studio.button('Part 2')).toBeVisible();
  await expect(studio.saveState).toHaveText('Saved in this browser');
  await expect.poll(() => storedModels(page)).toBe(2);
});
