// Park's are in parking.spec.ts and its native tests.
import { runFrames } from '../../../tools/automation.ts';
import { beside } from '../support/cursors.ts';
import { games } from '../support/games.ts';
import { engine } from '../support/rod.ts';
import { expect } from '../support/test.ts';
import { test, type Yard } from '../support/yard.ts';

interface Motion {
  /** Opens the game afresh, and gives an input that keeps something moving. */
  begin(yard: Yard): Promise<unknown>;
  /** How far it has got by the rules, and by the picture. */
  read(yard: Yard): Promise<{ outcome: number; drawn: number }>;
}

const accelerate =
  (name: 'Rod' | 'RC') =>
  async ({ page }: Yard) => {
    await games[name](page).start();
    await page.keyboard.down('KeyW');
  };

const motions: Record<string, Motion> = {
  Rod: {
    begin: accelerate('Rod'),
    read: ({ rod }) => rod.state().then(({ x, parts }) => ({ outcome: x, drawn: parts[engine].x })),
  },
  RC: {
    begin: accelerate('RC'),
    read: ({ rc }) => rc.state().then(({ cars: [{ place, eye }] }) => ({ outcome: place.x, drawn: eye.x })),
  },
  Cursors: {
    async begin({ solo }) {
      await solo.practise(1);
      const block = await solo.block();
      await solo.drag(block, beside(block, 900, 0));
    },
    read: ({ solo }) => solo.block().then(({ x }) => ({ outcome: x, drawn: x })),
  },
};

const changesIn = (values: number[]) => values.slice(1).map((value, index) => value - values[index]);

for (const [name, { begin, read }] of Object.entries(motions)) {
  test(`${name} goes as far at any frame rate, and moves evenly between its steps`, async ({ yard }) => {
    const { page } = yard;
    const distances: number[] = [];
    const places: number[] = [];
    for (const hertz of [30, 60, 144, 240]) {
      await page.goto('about:blank');
      await begin(yard);
      const start = await read(yard);
      // No game steps 144 times a second, so some of those frames take no step.
      const watched = hertz === 144 ? 14 : 0;
      await runFrames(page, hertz / 2 - watched, { hertz });
      while (places.length < watched) {
        await runFrames(page, 1, { hertz });
        places.push((await read(yard)).drawn);
      }
      await Promise.all([page.keyboard.up('KeyW'), page.mouse.up()]);
      await runFrames(page, hertz, { hertz });
      distances.push((await read(yard)).outcome - start.outcome);
    }
    expect(distances[0]).toBeGreaterThan(0.1);
    expect(distances).toEqual(distances.map(() => expect.closeTo(distances[0], 3)));
    const moves = changesIn(places);
    expect(Math.max(...changesIn(moves).map(Math.abs))).toBeLessThan(Math.min(...moves.map(Math.abs)) / 2);
  });
}

test('the PC’s clock and its parts keep to real time at any frame rate', async ({ page, yard: { build, exhibit } }) => {
  await build.open('pc/build');
  await build.press(/^Next step/);
  for (const [index, hertz] of [30, 60, 144, 240].entries()) {
    await runFrames(page, 10.1 * hertz, { hertz });
    await expect(build.clock).toHaveText(`0:${index + 1}0`);
  }

  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await exhibit.open('gearbox?quality=low');
  await exhibit.firstFrame();
  for (const hertz of [30, 60, 144, 240]) {
    await exhibit.press('Explode');
    await runFrames(page, hertz / 6, { hertz });
    expect((await exhibit.state()).drawnExplode, `at ${hertz} Hz`).toBeCloseTo(1 - Math.exp(-7 / 6), 3);
    await exhibit.press('Assemble');
    await exhibit.frames(200);
  }
});
