import { readFileSync } from 'node:fs';

import { patiently } from '../support/cursors.ts';
import { fixture } from '../support/files.ts';
import { test } from '../support/party.ts';
import { Racer } from '../support/rc-party.ts';
import { siteTracks } from '../support/rc-tracks.ts';
import { expect } from '../support/test.ts';

test.use({ viewport: { width: 720, height: 660 } });

test('two friends race rivals on a track, with only its venue, and a rival takes over from one who leaves', async ({
  host,
  friend,
}) => {
  const [ada, bo] = [await Racer.of(await friend('Ada')), await Racer.of(await friend('Bo'))];
  const modules = new Set<string>();
  bo.page.on('request', (request) => modules.add(/(\w+)-[\w-]+\.wasm$/.exec(request.url())?.[1] ?? ''));
  for (const each of [ada, bo]) await each.friend.follow(host.partyLink);
  const track = siteTracks[4];
  await ada.page.goto(`rc/${track.venue}?track=${track.id}&quality=low`);
  await ada.friend.press('Invite friends');
  await expect(ada.page.getByLabel('Level')).toHaveValue(track.id, patiently);
  await ada.page.getByRole('combobox', { name: 'Rivals' }).selectOption('Hard');
  await ada.friend.press('Start the round');

  for (const each of [ada, bo]) await each.expectCars(8);
  expect([...modules].filter(Boolean)).toEqual([`rc_${track.venue}_party`]);
  const rivals = ada.friend.standings.filter({ hasText: 'rival' });
  await expect(rivals).toHaveCount(6);
  await ada.pickUp(0);
  await ada.driveTo({ 0: 'arrow' });
  await ada.expectSoon(({ cars }) => cars[0].checkpoints, 60_000).toBeGreaterThan(0);
  await expect(bo.names().nth(6)).toHaveText('Ada', patiently);
  await expect(bo.names().nth(7)).toHaveText('Bo');

  await bo.friend.press('Party', 'Leave the party');
  await expect(rivals).toHaveCount(7, patiently);
});

test('a track that is only in a link is the one that its Invite button races', async ({ host, friend }) => {
  const ada = await friend('Ada');
  const racer = await Racer.of(ada);
  let sent = '';
  ada.page.on('websocket', (socket) => socket.on('framesent', ({ payload }) => (sent += payload.toString())));
  await ada.follow(host.partyLink);
  await ada.page.goto(
    `rc/shop?quality=low#${readFileSync(fixture('rc/track-link-version-1.bin')).toString('base64url')}`,
  );
  const name = await ada.page.getByRole('navigation', { name: 'Track' }).getByRole('heading').textContent();
  await ada.press('Invite friends');
  await expect(ada.page.getByLabel('Level').locator('option:checked')).toHaveText(name, patiently);
  await ada.page.setViewportSize({ width: 1440, height: 900 });
  await expect(ada.page.getByRole('button', { name: 'Start the round' })).toBeInViewport({ ratio: 1 });
  await ada.press('Start the round');
  await racer.expectCars(8);
  expect(sent).toContain(`"name":"${name}"`);
});
