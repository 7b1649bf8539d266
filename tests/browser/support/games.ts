// The games behind one interface, for what must hold in them all.
import type { Page } from '@playwright/test';

import { Builder } from './builder.ts';
import { beside, Solo } from './cursors.ts';
import { fieldWith } from './maps.ts';
import { Park } from './park.ts';
import { Build } from './pc.ts';
import { Rc } from './rc.ts';
import { Rod, stockCode } from './rod.ts';

export interface Game {
  /** From its own address into play. */
  start(): Promise<unknown>;
  /** A short one, which can be made several times. */
  move(): Promise<unknown>;
  /** Each move adds to it. */
  progress(): Promise<number>;
  /** Leaves the menu that an interruption opens, in a game that has one. */
  resume?(): Promise<unknown>;
  /** A wave that is heard in a move, and is not the click of a button. */
  wave: OscillatorType | 'noise';
}

export interface Car extends Game {
  /** Negative in reverse. */
  speed(): Promise<number>;
  /** The name of the touch button that drives it forward. */
  pedal: string;
}

export const cars = {
  Park(page: Page): Car {
    const park = new Park(page);
    return {
      start: () => park.startMap(fieldWith()),
      move: () => park.drive('20 W'),
      progress: async () => (await park.state()).z,
      resume: () => park.press('Resume'),
      wave: 'custom',
      speed: async () => (await park.state()).speed,
      pedal: 'Accelerate',
    };
  },
  Rod(page: Page): Car {
    const rod = new Rod(page);
    return {
      start: () => rod.open(`rod?quality=low#${stockCode}`),
      move: () => rod.hold('KeyW', 30),
      progress: async () => (await rod.state()).x,
      wave: 'custom',
      speed: async () => (await rod.state()).speed,
      pedal: 'Accelerate',
    };
  },
  RC(page: Page): Car {
    const rc = new Rc(new Park(page));
    return {
      start: () => rc.start('Free Driving').then(() => rc.wait(1)),
      move: () => rc.hold(['KeyW'], 0.3),
      progress: async () => (await rc.state()).cars[0].place.x,
      resume: () => rc.press('Resume'),
      wave: 'custom',
      speed: async () => (await rc.state()).cars[0].speed,
      pedal: 'Go',
    };
  },
};

export const games = {
  ...cars,
  'The builder'(page: Page): Game {
    const builder = new Builder(page);
    const progress = async () => (await builder.map()).objects.length;
    return {
      start: () => builder.openEmptyLot(),
      move: async () => builder.place('Traffic cone', [-2 * (await progress()), 5]),
      progress,
      wave: 'noise',
    };
  },
  PC(page: Page): Game {
    const build = new Build(page);
    return {
      start: () => build.open('pc/build?quality=low').then(() => build.press(/^Menu/, 'Sound', 'Close')),
      move: () => build.press(/^Next step/).then(() => build.finishStep()),
      progress: async () => parseInt(await build.instruction.textContent()),
      wave: 'noise',
    };
  },
  Cursors(page: Page): Game {
    const solo = new Solo(page, 'solo');
    return {
      start: () => solo.practise(1),
      async move() {
        const block = await solo.block();
        await solo.drag(block, beside(block, 500, 0));
        await solo.frames(30);
        await page.mouse.up();
      },
      progress: async () => (await solo.block()).x,
      wave: 'sawtooth',
    };
  },
};
