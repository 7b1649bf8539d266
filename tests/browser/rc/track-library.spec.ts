import { test } from '../support/community.ts';
import { patiently, Player } from '../support/cursors.ts';
import { plugIn } from '../support/pads.ts';
import { chooseMode, followTrack } from '../support/rc-tracks.ts';
import { expect } from '../support/test.ts';
import { TrackEditor } from '../support/track-editor.ts';

test('a track is drawn, raced against rivals and published, and a friend races it from the library', async ({
  host,
  join,
  expectedErrors,
}) => {
  const ada = await join('ada');
  const name = '<i>Åda’s</i> lap';
  const editor = new TrackEditor(ada.rc);
  await editor.open();
  await editor.drawLap();
  await ada.page.getByLabel('Track name').fill(name);
  await ada.press('Race it');
  await expect(ada.page.getByRole('heading', { name })).toBeVisible();
  const pad = await plugIn(ada.page);

  await test.step('rivals race it at once', async () => {
    await chooseMode(ada.rc, 'Race');
    await ada.press('Start');
    await followTrack(pad, { throttle: 0.8, checkpoints: 1 });
    expect((await ada.rc.state()).racers).toHaveLength(8);
    await ada.press('Menu', 'Return to menu');
  });

  await test.step('Publish asks at once for a sign-in, which takes a tab of its own', async () => {
    expectedErrors.push(/status of 401/);
    await ada.press('Publish');
    await expect(ada.dialog('Publish')).toContainText('needs an account');
    host.addAccount('ada');
    const [tab] = await Promise.all([ada.page.context().waitForEvent('page'), ada.press('Sign in')]);
    await expect(tab.getByRole('heading', { name: 'Sign in' })).toBeVisible();
    await expect(tab.getByRole('link', { name: 'Practise alone' })).toBeHidden();
    await new Player(tab, 'ada').signIn();
    await expect(tab.getByRole('heading', { name: 'You are signed in' })).toBeVisible();
    await tab.close();
    // Playwright's pages never lose the focus.
    await ada.page.evaluate(() => dispatchEvent(new Event('focus')));
    await expect(ada.dialog('Publish')).not.toContainText('needs an account');
  });

  await test.step('it is published only with a finished lap', async () => {
    await expect(ada.dialog('Publish')).toContainText('comes with a finished lap');
    await ada.press('Drive a lap', 'Start');
    await followTrack(pad, { throttle: 0.7 });
    await ada.frames(60);
    await ada.press('Publish');
    await ada.dialog('Publish').getByRole('button', { name: 'Publish' }).click();
    await expect(ada.dialog('Publish')).toContainText('top of its leaderboard');
  });

  const bob = await join('bob');
  await test.step('a friend finds it, and beats its author', async () => {
    await bob.account.signInUnseen(host);
    await bob.page.goto('rc/library');
    await bob.press('Park maps', 'RC tracks');
    await expect(bob.page.getByRole('listitem')).toContainText(/by ada.*1 raced · best 0:\d\d\.\d\d/);
    await bob.press(name);
    await expect(bob.page).toHaveURL(/\?library=1$/);
    await expect(bob.page.getByRole('navigation', { name: 'Track' })).toContainText('by ada');
    await bob.press('Leaderboard');
    await expect.poll(async () => (await bob.standings()).map(([, player]) => player)).toEqual(['ada']);
    await bob.dialog('Leaderboard').getByRole('button', { name: 'Back' }).click();
    await bob.press('Back to the library', name);
    await expect(bob.page.getByRole('navigation', { name: 'Track' })).toBeVisible();
    const bobsPad = await plugIn(bob.page);
    await chooseMode(bob.rc, 'Time Trial');
    await bob.press('Start');
    await followTrack(bobsPad, { throttle: 0.8 });
    await bob.frames(60);
    await bob.press('Leaderboard', 'Send my best lap');
    await expect.poll(async () => (await bob.standings()).map(([, player]) => player)).toEqual(['bob', 'ada']);
    await expect(bob.dialog('Leaderboard')).toContainText(/Par 0:\d\d\.\d\d, by the rival/);
    await bob.press('Back', 'Return to menu', 'Invite friends');
  });

  await test.step('his party races it', async () => {
    await bob.page.getByLabel('Your nickname').fill('Bob');
    await bob.page.keyboard.press('Enter');
    await expect(bob.page.getByLabel('Level')).toHaveValue('library-1');
    await bob.press('Start the round');
    await expect(bob.page).toHaveURL(/party\/rc-shop/);
    await expect(bob.page.locator('.round-card')).toBeVisible(patiently);
  });
});
