// Every screen and card of Cursors in turn, for checks that apply to them all.
import { expect, type Locator } from '@playwright/test';

import { beside, type Host, patiently, type Player } from './cursors.ts';

export async function tourCursors(host: Host, ada: Player, bob: Player, inspect: (screen: string) => Promise<void>) {
  const { page } = ada;
  const at = async (screen: string, landmark: Locator) => {
    await expect(landmark).toBeVisible({ timeout: patiently.timeout });
    await inspect(screen);
  };

  host.addAccount('ada', '--display-name', 'Augusta Ada King, Countess of Lovelace');
  await page.goto(/http\S+/.exec(host.user(['invite']))[0]);
  await at('Invitation', ada.control('Create account'));
  await page.goto(`${host.url}cursors/practice?level=15`);
  await at('Practice', page.getByRole('slider'));
  await page.goto(`${host.url}cursors`);
  await at('Sign-in', ada.control('Sign in'));
  await ada.signIn();
  await at('Lobby', ada.control(/^main/));

  await ada.press(/^main/);
  await ada.expectLive();
  const start = await ada.block();
  await ada.drag(beside(start, 85, 0), beside(start, 1400, 0));
  await at('Level complete', ada.card('Level complete'));
  await page.mouse.up();
  await ada.press('Next level');
  await at('Short-handed', ada.card('Not enough players'));
  await ada.press('Menu');
  await expect(ada.control('Resume')).toBeInViewport();
  await at('Menu', ada.dialog('Menu'));
  await bob.join(host);
  await bob.proposeLevel(3);
  await at('Vote', ada.card('Vote'));
}
