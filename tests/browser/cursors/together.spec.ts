import { beside, distance, meet, roundTheWall, test } from '../support/cursors.ts';
import { expect } from '../support/test.ts';

test('two players move what one cannot, finish the level and vote for the next', async ({ host, ada, bob }) => {
  for (const player of [ada, bob]) {
    host.addAccount(player.name);
    await player.page.goto(`${host.url}cursors`);
    await player.signIn();
  }
  await ada.press(/^main/);
  await ada.expectLive();
  await ada.switchToLevel(2);
  await expect(ada.card('Not enough players')).toContainText('takes two players');
  const start = await ada.block();
  await ada.drag(beside(start, 0, -85), beside(roundTheWall[0].aim, 0, -85));
  await ada.sees(({ frame }) => frame.bodies[0].netPull).toBeCloseTo(1.5, 1);

  // She pulls as hard as she can for as long as it takes him to arrive.
  await bob.press(/^main/);
  await bob.expectLive();
  await expect(ada.card('Not enough players')).toBeHidden();
  await bob.sees(({ frame }) => frame.bodies[0].netPull).toBeCloseTo(1.5, 1);
  expect(distance(await bob.block(), start)).toBeLessThan(15);

  await bob.drag(beside(start, 0, 85), roundTheWall[0].aim);
  for (const { aim, isDone } of roundTheWall) {
    await Promise.all([ada.pointAt(beside(aim, 0, -85)), bob.pointAt(beside(aim, 0, 85))]);
    await ada.sees(({ frame }) => isDone(frame.bodies[0].position)).toBe(true);
  }
  for (const player of [ada, bob]) {
    await expect(player.card('Level complete')).toBeVisible();
    await player.page.mouse.up();
  }
  await bob.press('Menu');
  await expect(bob.control(/completed$/)).toHaveText(/It takes two/);

  const hub = await bob.page.context().newPage();
  await hub.goto(host.url);
  await expect(hub.locator('[data-game=cursors]')).toContainText('1 of 14 completed: level 2');
  await hub.close();
  // Bob's press begins before Ada's vote reaches him, and ends after.
  await bob.page.keyboard.press('Escape');
  await bob.control('Next level').hover();
  await bob.page.mouse.down();
  await ada.press('Next level');
  await expect(bob.card('Vote')).toContainText(/Go to level 3.*1 yes · 0 no · 2 needed/);
  await bob.page.mouse.up();
  for (const player of [ada, bob]) await expect(player.page.getByRole('heading', { level: 1 })).toHaveText(/Level 3/);
});

test('one No keeps the level and both are told, and a toggle changes for both', async ({ host, ada, bob }) => {
  await meet(host, ada, bob);
  await ada.proposeLevel(5);
  await expect(ada.control('Yes')).toHaveAttribute('aria-pressed', 'true');
  await bob.press('No');
  await Promise.all(
    [ada, bob].map((player) =>
      expect(player.card('Result of the vote')).toContainText(/level 5 was turned down.*1 yes · 1 no · 2 needed/),
    ),
  );
  await expect(ada.control('Yes')).toBeHidden();
  expect((await ada.state()).level).toBe(1);

  await Promise.all([ada.press('Menu', 'Cursor collision'), bob.press('Menu', 'Wrapping tether')]);
  for (const player of [ada, bob]) {
    await expect(player.control('Cursor collision')).not.toBeChecked();
    await expect(player.control('Wrapping tether')).toBeChecked();
  }
});

test('each whistle reaches each player exactly once', async ({ host, ada, bob }) => {
  await meet(host, ada, bob);
  for (const [index, whistler] of [ada, bob, ada].entries()) {
    await whistler.whistleAt({ x: 5000, y: 5000 });
    for (const player of [ada, bob]) await player.sees(({ rings }) => rings).toBe(index + 1);
  }
  // By the time that a vote has run for two seconds, the room has stopped repeating them.
  await ada.press('Menu', 'Restart level');
  for (const player of [ada, bob]) {
    await player.sees(({ vote }) => vote?.secondsLeft ?? Infinity).toBeLessThanOrEqual(13);
    expect((await player.state()).rings).toBe(3);
  }
});

test('leaving the window or opening the menu lets go', async ({ host, ada }) => {
  await ada.join(host);
  await ada.switchToLevel(2);
  const block = await ada.block();
  for (const interrupt of [
    () => ada.page.evaluate(() => dispatchEvent(new Event('blur'))),
    () => ada.page.keyboard.press('Escape'),
  ]) {
    await ada.drag(block, beside(block, 300, 300));
    await ada.sees(({ frame }) => frame.bodies[0].netPull).toBeGreaterThan(1);
    await interrupt();
    await ada.sees(({ frame }) => frame.bodies[0].netPull).toBe(0);
    await ada.page.mouse.up();
  }
  await expect(ada.dialog('Menu')).toBeVisible();
  await ada.page.keyboard.press('Escape');
  await expect(ada.dialog('Menu')).toBeHidden();
});

test('a player alone on a heavy level is offered practice on it', async ({ host, ada }) => {
  await ada.join(host);
  await expect(ada.card('Not enough players')).toBeHidden();
  await ada.switchToLevel(4);
  await ada.press('Practise');
  await expect(ada.page.getByRole('heading', { level: 1 })).toHaveText('Practice Level 4');
});
