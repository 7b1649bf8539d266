import { patiently } from '../support/cursors.ts';
import { glb } from '../support/models.ts';
import { type Friend, test } from '../support/party.ts';
import { saveWithBests, storeSave } from '../support/saves.ts';
import { pot, Studio, written } from '../support/studio.ts';
import { expect } from '../support/test.ts';

test.use({ serveOptions: [[], { scope: 'test' }] });

const panel = ({ page }: Friend) => page.getByRole('region', { name: 'On all your devices' });

async function keepOnServer(device: Friend) {
  await device.page.goto('settings');
  await device.press('Keep on the server', 'Sign in');
  await device.account.signIn();
  await device.press('Keep on the server');
  await expect(panel(device)).toContainText('have the same progress');
}

/** Each visit to a page syncs, and the next shows what came. */
const expectBests = (device: Friend, bests: (string | RegExp)[]) =>
  expect(async () => {
    await device.park.open('park/campaign');
    await device.page.waitForLoadState('networkidle');
    await expect(device.page.locator('.tile-best')).toContainText(bests, { timeout: 500 });
  }).toPass(patiently);

test('two devices merge their progress through the server, until its copy is deleted', async ({
  host,
  friend,
  expectedErrors,
}) => {
  expectedErrors.push(/status of 401/);
  host.addAccount('ada');
  const [laptop, tablet] = [await friend('ada'), await friend('ada')];
  await storeSave(laptop.page, saveWithBests({ first: 300, second: 700 }));
  await storeSave(tablet.page, saveWithBests({ first: 500, second: 400 }));
  await keepOnServer(laptop);
  await keepOnServer(tablet);
  for (const device of [tablet, laptop]) await expectBests(device, ['500', '700']);

  await laptop.park.startLevel('first');
  const sent = laptop.page.waitForResponse((reply) => reply.request().method() === 'POST' && /saves/.test(reply.url()));
  const score = await laptop.park.parkFor(3);
  await sent;
  await expectBests(tablet, [String(score), '700']);

  await tablet.page.goto('settings');
  await tablet.press('Delete the server’s copy');
  await expect(panel(tablet)).toContainText('is deleted');
  for (const device of [tablet, laptop]) await expectBests(device, [String(score), '700']);
  await laptop.page.goto('settings');
  await expect(laptop.park.control('Keep on the server')).toBeVisible();
  expect(await (await laptop.page.request.get('api/saves')).json()).toMatchObject({ revision: '' });
});

test('nothing is sent for a player who has not chosen it, or under another’s account', async ({
  host,
  friend,
  expectedErrors,
}) => {
  expectedErrors.push(/status of 401/);
  const [ada, bob] = [await friend('ada'), await friend('bob')];
  await bob.account.signInUnseen(host);
  await storeSave(bob.page, saveWithBests({ first: 300 }));
  await expectBests(bob, ['300']);

  host.addAccount('ada');
  await keepOnServer(ada);
  await ada.page.context().addCookies(await bob.page.context().cookies());
  await storeSave(ada.page, saveWithBests({ first: 500 }));
  await ada.page.goto('settings');
  await ada.press('Sync now');
  await expect(panel(ada)).toContainText('kept for ada, who is not signed in');
  expect(await (await bob.page.request.get('api/saves')).json()).toMatchObject({ account: 'bob', revision: '' });
});

test('the studio’s drafts stay in the browser while other saves are kept on the server', async ({
  host,
  friend,
  expectedErrors,
}) => {
  expectedErrors.push(/status of 401/);
  host.addAccount('ada');
  const ada = await friend('ada');
  await storeSave(ada.page, saveWithBests({ first: 300 }));
  const studio = new Studio(ada.page);
  await studio.open();
  await studio.drop(written('secret-invention.glb', glb(pot())));
  await expect(studio.saveState).toHaveText('Saved in this browser');
  await keepOnServer(ada);
  const kept = await (await ada.page.request.get('api/saves')).text();
  expect(kept).toContain('park.records');
  expect(kept).not.toMatch(/invention|studio\.draft/i);
});
