import { expectToPassAxe } from '../support/axe.ts';
import { layoutFaults } from '../support/layout.ts';
import { breakStorage } from '../support/mishaps.ts';
import type { Pad } from '../support/pads.ts';
import { chooseMode, cupWithWins, followTrack, openTracks, siteTracks } from '../support/rc-tracks.ts';
import { type Rc, test } from '../support/rc.ts';
import { expect, phone } from '../support/test.ts';

const [first, second] = siteTracks;
const inKitchen = siteTracks.find(({ venue }) => venue === 'kitchen');

const card = (rc: Rc, name: string) => rc.page.getByRole('link', { name: new RegExp(`^${name}`) });
const heading = (rc: Rc, name: string) => rc.page.getByRole('heading', { name, exact: true });

/** From a briefing to the result. */
async function race(rc: Rc, pad: Pad) {
  await rc.press('Start');
  await followTrack(pad);
  await rc.page.locator('dialog.result').waitFor();
}

async function expectResultToFit({ page }: Rc) {
  for (const { viewport } of [phone(320, 568), phone(390, 844), phone(800, 450), phone(640, 400)]) {
    await page.setViewportSize(viewport);
    const excess = await page.getByRole('dialog').evaluate((dialog) => {
      const outcome = dialog.querySelector<HTMLElement>('.race-table, .podium');
      const room = dialog.clientWidth - parseFloat(getComputedStyle(dialog).paddingRight);
      return outcome.offsetLeft + outcome.offsetWidth - room;
    });
    expect.soft(excess, `${viewport.width} wide`).toBeLessThanOrEqual(1);
  }
}

test('RC’s menu shows whole, and starts a newcomer on Racing, one step above the modes', async ({ page, rc }) => {
  await rc.open();
  await expect(rc.control(/^Racing/)).toBeFocused();
  await page.keyboard.press('ArrowDown');
  await expect(rc.entry('Free Driving')).toBeFocused();
  await page.keyboard.press('ArrowUp');
  await expect(rc.control(/^Racing/)).toBeFocused();
  for (const { viewport } of [
    phone(800, 450),
    phone(390, 844),
    phone(1280, 720),
    phone(1440, 900),
    phone(1280, 1090),
  ]) {
    await page.setViewportSize(viewport);
    expect.soft(await rc.menu.evaluate((menu) => menu.scrollHeight - menu.clientHeight), `${viewport.height}`).toBe(0);
  }
});

test('the menu leads to a time trial, whose lap is kept as a medal and a ghost', async ({ page, rc }) => {
  await rc.open();
  await rc.press(/^Racing/);
  await card(rc, first.name).click();
  await expect(page).toHaveURL(new RegExp(`rc/shop\\?track=${first.id}`));
  const pad = await rc.plugIn();
  await expect(rc.control(/^Race /)).toBeFocused();
  await expect(page.getByText('Time Trial here is always in the Buggy')).toBeVisible();
  await pad.tap('down', 'a');
  await race(rc, pad);
  await expect(page.getByRole('dialog')).toContainText(/(Bronze|Silver|Gold|Author) medal!/);
  const time = await page.locator('.lap-time strong').innerText();

  await rc.press('Retry');
  await followTrack(pad, { throttle: 0.7, checkpoints: 1 });
  await expect(page.locator('.split')).toHaveText(/^\+\d\.\d\d$/);
  await page.keyboard.press('Backspace');
  expect(await rc.state()).toMatchObject({ banner: '1', steps: 0 });

  await page.goBack();
  await expect(card(rc, first.name)).toContainText(time);
  await page.goForward();
  await page.reload();
  await chooseMode(rc, 'Time Trial');
  await expect(rc.dialog('Time Trial')).toContainText(`Your best is ${time}`);
  expect((await rc.state()).ghost).toBeDefined();
  await page.goto('./');
  await expect(page.getByText('1 track timed')).toBeVisible();
});

test('a cup’s race gives points, and a reload goes on to the next', async ({ page, rc }) => {
  await openTracks(page, 'rc/shop');
  const pad = await rc.plugIn();
  await rc.press('Car: Buggy', /^Monster Truck/);
  await expect(rc.dialog('Cars').getByRole('button', { pressed: true })).toHaveText('Buggy');
  await rc.press('Done', 'Race the cup');
  await race(rc, pad);
  await expect(page.getByRole('table', { name: 'Race' }).getByRole('row')).toHaveCount(9);
  await rc.press('Cup table');
  await expect(page.getByRole('row', { name: /You/ })).toContainText('+10');

  await page.reload();
  await expect(rc.dialog('Shop Cup, race 2 of 4')).toContainText(second.name);
  await page.keyboard.press('Escape');
  await expect(rc.control('Race 2 of 4, on Easy')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(rc.dialog('Shop Cup, race 2 of 4')).toContainText('with 10 points');
});

test('a cup’s last race leads to the podium, a trophy and a new car', async ({ page, rc }) => {
  await page.goto('./');
  await page.evaluate((cup) => localStorage.setItem('tinkeryard.rc.cup.shop', cup), cupWithWins(3));
  await openTracks(page, 'rc/shop?cup');
  await race(rc, await rc.plugIn());
  await expectResultToFit(rc);
  await rc.press('Cup table');
  await expectResultToFit(rc);
  await rc.press('To the podium');
  await expectResultToFit(rc);
  await expect(page.getByRole('list', { name: 'Podium' })).toContainText('You');
  await expectToPassAxe(page, 'Podium');
  await rc.press('Continue', 'Drive it');
  await expect(page).not.toHaveURL(/cup/);
  await expect(rc.control('Race the cup')).toBeFocused();
  await rc.press('Car: Monster Truck', /^Your rod/);
  await expect(rc.dialog('Cars').getByRole('alert')).toBeVisible();
  await rc.press('Done');
  await expect(rc.control('Car: Monster Truck')).toBeFocused();
  await page.reload();
  await expect(page.getByRole('list', { name: 'Trophies' })).toContainText(/Easy: (gold|silver|bronze)/);
  await expect(rc.control('Car: Monster Truck')).toBeVisible();
});

test('a link opens in its own venue, a damaged one says so, and a lap counts with no storage', async ({ page, rc }) => {
  await breakStorage(page, 'forbidden');
  const linkOf = async ({ venue, id }: typeof first) => {
    await openTracks(page, `rc/${venue}?track=${id}`);
    return new URL(await rc.control('Open in editor').evaluate(({ href }: HTMLAnchorElement) => href)).hash;
  };
  const [shopLink, kitchenLink] = [await linkOf(first), await linkOf(inKitchen)];
  await openTracks(page, `rc/shop${kitchenLink.slice(0, -5)}`);
  await expect(page.getByRole('alert')).toContainText('The link’s track cannot be opened');

  await openTracks(page, `rc/garden${shopLink}`);
  await expect(heading(rc, first.name)).toBeVisible();
  await expect(page).toHaveURL(/rc\/shop\?quality=low#/);
  const pad = await rc.plugIn();
  await chooseMode(rc, 'Time Trial');
  await race(rc, pad);
  await expect(page.getByRole('dialog')).toContainText('could not store your result');
  await rc.press('Return to menu', 'Back to the cup');
  await expect(card(rc, first.name)).not.toContainText(/\d:\d\d/);
  await page.goBack();
  await expect(rc.control(/^Time Trial/)).toContainText(/Best \d:\d\d/);
});

test('two pads race the chosen number of rivals in split screen', async ({ page, rc }) => {
  await openTracks(page, `rc/shop?track=${first.id}`);
  const pads = [await rc.plugIn(0), await rc.plugIn(1)];
  await rc.press('Fewer rivals', 'Fewer rivals', 'Hard');
  await chooseMode(rc, 'Split Screen');
  await rc.wait(3);
  await pads[1].hold('rt');
  const { cars, labels } = await rc.wait(2);
  expect(cars.map(({ speed }) => speed > 2)).toEqual([false, true]);
  expect(labels).toHaveLength(6);
  await expect(rc.view('P1')).toContainText('6th of 6');
});

test('the keyboard alone seats two in split screen, and nothing covers their cars or the road ahead', async ({
  page,
  rc,
}) => {
  await openTracks(page, `rc/shop?track=${first.id}`);
  await chooseMode(rc, 'Split Screen');
  await expect(rc.control('Add keyboard player')).toBeFocused();
  await page.keyboard.press('Escape');
  await rc.press('Resume');
  await expect(rc.control('Add keyboard player')).toBeFocused();
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await expect(rc.view('P2')).toBeVisible();

  await page.setViewportSize({ width: 800, height: 450 });
  await rc.wait(0.5);
  for (const part of ['.keyboard-hint', '.banner strong', '.banner span', '.clock:visible']) {
    const { x, width } = await page.locator(part).boundingBox();
    expect.soft(Math.max(x - 400, 400 - x - width), part).toBeGreaterThan(80);
  }
});

test.describe('on a phone', () => {
  test.use(phone(390, 844));

  test('the tracks’ screens fit either way up, and pass axe', async ({ page, rc }) => {
    const inspect = async (screen: string) => {
      await expectToPassAxe(page, screen);
      for (const size of [phone(844, 390), phone(390, 844)]) {
        await page.setViewportSize(size.viewport);
        expect.soft(await page.evaluate(layoutFaults), `${screen}, ${size.viewport.width} wide`).toEqual([]);
      }
    };
    await openTracks(page, 'rc/shop');
    await inspect('Cup');
    await rc.press('Car: Buggy');
    await rc.control('Done').waitFor();
    await inspect('Cars');
    await rc.press('Done');
    await card(rc, first.name).tap();
    await inspect('Track');
    await chooseMode(rc, 'Race');
    await expect(page.getByRole('dialog')).toContainText('Tap Drift in a turn to slide. Reset puts');
    await expect(page.getByRole('dialog')).not.toContainText(/handbrake|recover/i);
    await rc.control('Start').tap();
    await rc.wait(4);
    const tags = await page
      .locator('.marker:visible')
      .evaluateAll((all) => all.map((tag) => tag.getBoundingClientRect().toJSON() as DOMRect));
    const overlap = (a: DOMRect, b: DOMRect) =>
      a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    expect(tags.length).toBeGreaterThan(0);
    expect(tags.filter((a) => tags.some((b) => a !== b && overlap(a, b)))).toEqual([]);
    await inspect('Race');
    await followTrack(await rc.plugIn());
    await rc.control('Race again').waitFor();
    await inspect('Result');
  });
});
