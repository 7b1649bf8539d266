import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';

import { Host, patiently } from '../support/cursors.ts';
import { fixtureSite } from '../support/files.ts';
import { test } from '../support/party.ts';
import { expect } from '../support/test.ts';

test('a wrong code and a bad nickname are explained, and a nickname stays text', async ({
  host,
  friend,
  expectedErrors,
}) => {
  expectedErrors.push(/status of 40[04]/);
  const ada = await friend('<img src=x> & "A"');
  const code = new URL(host.partyLink).hash.slice(1);
  const alert = ada.page.getByRole('alert');
  await ada.page.goto(`party#${code.slice(0, 8)}${(Number(code[8]) + 1) % 10}`);
  await ada.giveNickname();
  await expect(alert).toContainText('No party has that code');
  await ada.page.getByLabel('Party code').fill(code.replace(/\d{3}\B/g, '$&-'));
  await ada.giveNickname('x'.repeat(21));
  await expect(alert).toContainText('20');
  await ada.giveNickname();
  await expect(ada.members.locator('.member-name')).toHaveText([ada.name]);
});

test('a guest is asked to sign in for a named room, and to start a party of their own', async ({
  host,
  friend,
  expectedErrors,
}) => {
  expectedErrors.push(/status of 401/);
  const ada = await friend('ada');
  await ada.follow(host.partyLink);
  await ada.page.goto('cursors/main');
  await expect(ada.page.getByLabel('Password')).toBeVisible();

  await ada.page.goto(host.partyLink);
  await ada.press('Leave', 'Start a party');
  await ada.giveNickname();
  await expect(ada.page.getByRole('alert')).toContainText('only signed-in players');
  host.addAccount('ada');
  await ada.press('Sign in');
  await ada.account.signIn();
  await ada.press('Start');
  await expect(ada.members).toHaveCount(1);
  expect(await ada.scanInvitation()).not.toBe(host.partyLink);
});

test('a second tab takes the place of the first, and nobody is listed twice', async ({ host, friend }) => {
  const ada = await friend('Ada');
  await ada.follow(host.partyLink);
  const tab = await ada.page.context().newPage();
  await tab.goto(host.partyLink);
  await expect(tab.getByRole('list', { name: 'Members' }).getByRole('listitem')).toHaveCount(1);
  await ada.press('Play here');
  await expect(tab.getByRole('dialog', { name: 'Playing elsewhere' })).toBeVisible();
  await expect(ada.members).toHaveCount(1);
});

test('a guest joins and plays in another site’s frame, with no cookies and no storage', async ({ friend }) => {
  let link = '';
  const otherSite = createServer((_, response) => {
    response.setHeader('Content-Type', 'text/html');
    response.end(`<iframe src="${link}" width="800" height="450"></iframe>`);
  }).listen(0, '127.0.0.1');
  await once(otherSite, 'listening');
  const origin = `http://127.0.0.1:${(otherSite.address() as AddressInfo).port}`;
  const host = await Host.start('', '--site', fixtureSite, '--party', '--frame-ancestor', origin);
  link = host.partyLink;

  const { page } = await friend('Ada');
  await page.addInitScript(() => {
    const refuse = () => {
      throw new DOMException('Access is denied for this document.', 'SecurityError');
    };
    for (const name of ['localStorage', 'sessionStorage']) Object.defineProperty(window, name, { get: refuse });
  });
  await page.goto(origin);
  const frame = page.frameLocator('iframe');
  await frame.getByLabel('Your nickname').fill('Ada');
  await frame.getByRole('button', { name: 'Join' }).click();
  await frame.getByRole('button', { name: 'Start the round' }).click();
  const standings = frame.getByRole('list', { name: 'Standings' }).getByRole('listitem');
  await expect(frame.locator('.time-left')).toHaveText(/^Ends in/, patiently);

  const [, inner] = page.frames();
  await Promise.all([page.waitForEvent('framenavigated'), inner.evaluate(() => location.reload())]);
  await expect(standings).toHaveText([/^Ada/], patiently);
  await expect(standings).toHaveAttribute('aria-current', 'true');
  expect(await page.context().cookies()).toEqual([]);
  await page.close();
  host.stop();
  otherSite.close();
});

test.describe('where anyone may start one', () => {
  test.use({ serveOptions: [['--parties', 'anyone'], { scope: 'test' }] });

  test('someone who is in a party can go back to it, or type another’s code', async ({ friend }) => {
    const [ada, bob] = [await friend('Ada'), await friend('Bob')];
    for (const each of [ada, bob]) await each.follow('party?start');
    const typeCodeOf = async (code: string) => {
      await bob.page.goto('./');
      await bob.press('Join');
      await bob.page.getByLabel('Party code').fill(code);
      await bob.press('Join');
    };
    await bob.page.goto('./');
    await bob.press('Join', 'Back to your party');
    await typeCodeOf(await bob.page.locator('.party-code').textContent());
    await expect(bob.members).toHaveText([/^Bob/]);
    await typeCodeOf(await ada.page.locator('.party-code').textContent());
    await expect(bob.members).toHaveText([/^Ada/, /^Bob/]);
  });

  const invitations: [string, string, (string | RegExp)[], string][] = [
    ['Park', 'park', [], 'Park showdown'],
    ['Rod', 'rod', ['Menu'], 'Rod lap'],
    ['PC', 'pc/build', [/^Menu/], 'PC together'],
    ['RC', 'rc', [], 'RC derby'],
    ['Cursors', 'cursors/practice', ['Menu'], 'Cursors'],
  ];
  for (const [game, path, presses, offered] of invitations) {
    test(`Invite in ${game} starts a party, and offers ${offered}`, async ({ friend }) => {
      const ada = await friend('Ada');
      await ada.park.open(path);
      await ada.press(...presses, /^Invite/);
      await ada.giveNickname();
      await expect(ada.park.control(new RegExp(`^${offered}`))).toHaveAttribute('aria-pressed', 'true');
    });
  }
});
