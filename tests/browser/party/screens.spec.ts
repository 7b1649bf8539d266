import { expectToPassAxe } from '../support/axe.ts';
import { layoutFaults } from '../support/layout.ts';
import { laneRun } from '../support/maps.ts';
import { test } from '../support/party.ts';
import { expect, phone } from '../support/test.ts';

const devices = {
  laptop: { viewport: { width: 1280, height: 720 } },
  'upright phone': phone(360, 740),
  'phone on its side': phone(740, 360),
};

for (const [name, device] of Object.entries(devices)) {
  test(`a party’s screens fit and pass axe on a ${name}`, async ({ host, friend }) => {
    test.slow();
    const [ada, bob] = [await friend('Wilhelmina Wordsmith', device), await friend('Bob')];
    const inspect = async (screen: string) => {
      await expectToPassAxe(ada.page, screen);
      expect.soft(await ada.page.evaluate(layoutFaults), screen).toEqual([]);
    };
    await ada.page.goto(host.partyLink);
    await expect(ada.page.getByLabel('Your nickname')).toBeVisible();
    await inspect('Door');
    await ada.giveNickname();
    await expect(ada.park.control('Copy link')).toBeEnabled();
    await bob.follow(host.partyLink);
    await inspect('Lobby');

    await ada.startRound('Park showdown');
    await bob.expectPlaying();
    await bob.park.follow(laneRun(3));
    await expect(ada.standings.first()).toContainText('Scored');
    await ada.park.frames(60);
    await inspect('Park');
    await ada.press('Party');
    await inspect('Party menu');
    await ada.press('End the round');
    await ada.expectLobby();
    await inspect('Podium');

    for (const game of ['Rod lap', 'Cursors', 'PC together', 'PC race']) {
      await ada.startRound(game);
      await Promise.all([ada.expectPlaying(), bob.expectPlaying()]);
      await bob.park.drive('240 W');
      await ada.park.frames(200);
      await inspect(game);
      await ada.press('Party', 'End the round');
      await ada.expectLobby();
    }
  });
}
