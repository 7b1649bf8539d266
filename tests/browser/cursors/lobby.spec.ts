import { Host, meet, password, test } from '../support/cursors.ts';
import { expect } from '../support/test.ts';

const signInPage = /\/login(\?|$)/;

test('a room link leads through sign-in to the room, where a lone player picks any level', async ({ host, ada }) => {
  const { page } = ada;
  host.addAccount('ada', '--display-name', 'Ada Lovelace');
  await page.goto(`${host.url}cursors/main`);
  await expect(page).toHaveURL(signInPage);
  await ada.signIn('Not-the-0ne');
  await expect(page.getByRole('alert')).toBeVisible();
  await expect(page.getByLabel('Username')).toHaveValue('ada');
  await expect(page.getByLabel('Password')).toBeFocused();
  await page.keyboard.type(`${password}\n`);
  await expect(page).toHaveURL(`${host.url}cursors/main`);
  await ada.expectLive();
  await expect(page.locator('canvas')).toBeVisible();
  await expect(page.getByText('Ada Lovelace')).toBeVisible();

  await ada.press('Menu');
  await expect(ada.control('Restart level')).toBeVisible();
  const levels = page.getByRole('list', { name: 'Levels' }).getByRole('button');
  await expect(levels).toHaveCount(14);
  await expect(levels.first()).toHaveAttribute('aria-current', 'true');
  await levels.nth(4).click();
  await expect(page.getByRole('heading', { name: 'Capstone' })).toBeVisible();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('main Level 5');
});

test('two invitations bring two friends into one room', async ({ host, ada, bob, expectedErrors }) => {
  expectedErrors.push(/status of 4\d\d/);
  await ada.page.goto(`${host.url}login`);
  await expect(ada.page.getByText('tinkeryard user add')).toBeVisible();
  let link: string;
  for (const player of [ada, bob]) {
    [link] = /http\S+/.exec(host.user(['invite']));
    await player.page.goto(link);
    await player.page.getByLabel('Username').fill(player.name);
    await player.page.getByLabel('Password').fill(password);
    await player.press('Create account', /^main/);
    await player.expectLive();
  }
  for (const player of [ada, bob]) await player.seesCursorsOf('ada', 'bob');

  await bob.page.goto(`${link}).`);
  await expect(bob.page).toHaveURL(`${host.url}cursors`);
  await bob.page.context().clearCookies();
  await bob.page.goto(link);
  await expect(bob.page.getByRole('alert')).toContainText('has been used');
  await bob.signIn();
  await expect(bob.page).toHaveURL(`${host.url}cursors`);
});

test('one browser stays signed in to two servers, and an older tab still signs out', async ({ host, ada }) => {
  const second = await Host.start();
  try {
    for (const server of [host, second]) {
      server.addAccount('ada');
      await ada.page.goto(`${server.url}cursors`);
      await ada.signIn();
      await expect(ada.control('Sign out')).toBeEnabled();
    }
    const older = await ada.page.context().newPage();
    await older.goto(`${host.url}cursors`);
    await expect(older.getByRole('button', { name: 'Sign out' })).toBeEnabled();

    await ada.page.goto(`${host.url}login`);
    await ada.signIn();
    await expect(ada.control('Sign out')).toBeEnabled();
    await ada.enter(second);
    await older.getByRole('button', { name: 'Sign out' }).click();
    await expect(older).toHaveURL(signInPage);
    await ada.enter(second);
    await ada.page.goto(`${host.url}cursors`);
    await expect(ada.page).toHaveURL(signInPage);
    await older.close();
  } finally {
    second.stop();
  }
});

test('signing out, or a new password, puts a player out of the room', async ({ host, ada, bob, expectedErrors }) => {
  expectedErrors.push(/status of 401/);
  await meet(host, ada, bob);
  await bob.press('Menu', 'Sign out');
  await expect(bob.page).toHaveURL(signInPage);
  await ada.seesCursorsOf('ada');
  await bob.page.goto(`${host.url}cursors/main`);
  await expect(bob.page).toHaveURL(signInPage);

  host.user(['passwd', 'ada'], 'Another-0ne');
  await ada.page.waitForURL(signInPage);
  await ada.signIn('Another-0ne');
  await ada.expectLive();
});

test('a room is made, listed for others and deleted by its maker', async ({ host, ada, bob, expectedErrors }) => {
  expectedErrors.push(/status of 4(00|04|09|22)/);
  for (const player of [ada, bob]) {
    await player.signInUnseen(host);
    await player.page.goto(`${host.url}cursors`);
  }
  const create = async (name: string) => {
    await ada.page.getByLabel('Name of a new room').fill(name);
    await ada.press('Create room');
  };
  await create('no!');
  await expect(ada.page.getByRole('alert')).toContainText('3 to 32');
  await create('main');
  await expect(ada.page.getByRole('alert')).toContainText(/already|taken/);
  await create('den');
  await ada.expectLive();
  await ada.switchToLevel(2);
  await expect(bob.control(/^den/)).toHaveText(/Level 2 · It takes two\s*1 player$/);

  await ada.press('Menu', 'Lobby');
  await expect(bob.control(/^den/)).toContainText('0 players');
  await expect(bob.control('Delete den')).toBeHidden();
  await ada.press('Delete den', 'Delete');
  for (const player of [ada, bob]) await expect(player.page.getByRole('listitem')).toHaveText([/^main/]);

  await bob.page.goto(`${host.url}cursors/den`);
  await expect(bob.dialog('Room not found')).toBeVisible();
  await bob.press('Lobby');
  await expect(bob.control(/^main/)).toBeVisible();
});

test('markup in a display name stays text', async ({ host, ada }) => {
  const name = '<b>Ada</b> {{ token }} &amp;';
  await ada.join(host, '--display-name', name);
  await expect(ada.page.getByText(name)).toBeVisible();
  await ada.press('Menu', 'Lobby');
  await expect(ada.control(/^main/)).toBeVisible();
  await expect(ada.page.getByText(name)).toBeVisible();
});

test.describe('under a sub-path', () => {
  test.use({ subPath: 'some/games/' });

  test('sign-in, the lobby, a room and practice all stay beneath it', async ({ host, ada, page }) => {
    const paths: string[] = [];
    page.on('request', (request) => paths.push(new URL(request.url()).pathname));
    page.on('websocket', (socket) => paths.push(new URL(socket.url()).pathname));
    host.addAccount('ada');
    await page.goto(host.url);
    await ada.press('With friends');
    await ada.signIn();
    await page.getByLabel('Name of a new room').fill('den');
    await ada.press('Create room');
    await ada.expectLive();
    await ada.press('Menu', 'Sign out', /^Practise alone/);
    await expect(ada.control(/^Pin/)).toBeVisible();
    expect(paths).toContain('/some/games/api/cursors/socket');
    expect(paths.filter((path) => !path.startsWith('/some/games/'))).toEqual([]);
  });
});
