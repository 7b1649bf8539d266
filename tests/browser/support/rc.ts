// RC's pages, worked the way a player works them.
import type { Page } from '@playwright/test';

import type { Hud, Probe, StageReport, Vector } from '#wasm/rc.js';

import { type Pad, plugIn } from './pads.ts';
import { Park } from './park.ts';
import { test as base } from './test.ts';

export type State = Hud & Probe & StageReport & { heapBytes: number };

export const stepsPerSecond = 120;

/** Along the floor. */
export const gap = (a: Pick<Vector, 'x' | 'z'>, b: Pick<Vector, 'x' | 'z'>) => Math.hypot(a.x - b.x, a.z - b.z);

export class Rc {
  readonly page: Page;
  // The two games have one shell, so its buttons, dialogs and canvas are worked alike.
  readonly #shell: Park;

  constructor(shell: Park) {
    this.page = shell.page;
    this.#shell = shell;
  }

  control = (name: string | RegExp) => this.#shell.control(name);
  dialog = (name: string) => this.#shell.dialog(name);
  figure = (name: string) => this.#shell.figure(name);
  press = (...names: (string | RegExp)[]) => this.#shell.press(...names);
  frames: Park['frames'] = (count, options) => this.#shell.frames(count, options);

  get menu() {
    return this.page.getByRole('navigation', { name: 'Challenges' });
  }

  entry(mode: string) {
    return this.menu.getByRole('button', { name: new RegExp(`^${mode}`) });
  }

  view(label: string) {
    return this.page.getByRole('region', { name: label });
  }

  async open(path = 'rc', quality = 'low') {
    await this.#shell.open(path, quality);
    await this.page.locator('[data-menu]').waitFor();
  }

  /** From the menu into play, past the briefing if there is one, and then past its countdown. */
  async choose(mode: string) {
    await this.entry(mode).click();
    if ((await this.state()).screen !== 'briefing') return;
    await this.press('Start');
    if ((await this.state()).banner === '3') await this.wait(3);
  }

  async start(mode: string) {
    await this.open();
    await this.choose(mode);
  }

  /** The game has seen it when this returns, and no time has passed. */
  async plugIn(index = 0, kind: Parameters<typeof plugIn>[1] = {}) {
    const pad = await plugIn(this.page, { index, ...kind });
    await this.#poll();
    return pad;
  }

  async unplug(...pads: Pad[]) {
    for (const pad of pads) await pad.unplug();
    await this.#poll();
  }

  /** Opens the page, and starts a mode with a pad at each index. Gives the pads. */
  async startWithPads(indices: number[], mode = 'Local Multiplayer') {
    await this.open();
    const pads: Pad[] = [];
    for (const index of indices) pads.push(await this.plugIn(index));
    await this.choose(mode);
    await this.frames(30);
    return pads;
  }

  state() {
    return this.page.evaluate(() => window.tinkeryardState() as State);
  }

  /** Gives the state afterwards. */
  async wait(seconds: number) {
    await this.frames(Math.round(10 * seconds), { hertz: 10 });
    return this.state();
  }

  /** Gives the state as the keys come up. */
  async hold(keys: string[], seconds: number) {
    for (const key of keys) await this.page.keyboard.down(key);
    const state = await this.wait(seconds);
    for (const key of keys) await this.page.keyboard.up(key);
    return state;
  }

  /** Who has which pad, as in { P1: 0 }. */
  async seats() {
    return Object.fromEntries((await this.state()).panels.map(({ player, pad }) => [`P${player + 1}`, pad]));
  }

  /** Draws a frame, and counts the colours in each quarter of the canvas, in reading order. A blank one has one. */
  coloursDrawn() {
    return this.page.evaluate(() => {
      window.runFrames(1, 0, true);
      const copy = new OffscreenCanvas(128, 128).getContext('2d');
      copy.drawImage(document.querySelector('canvas'), 0, 0, 128, 128);
      return [0, 1, 2, 3].map((quarter) => {
        const { data } = copy.getImageData(4 + 64 * (quarter % 2), 4 + 64 * (quarter >> 1), 56, 56);
        return new Set(new Uint32Array(data.buffer)).size;
      });
    });
  }

  #poll() {
    return this.page.evaluate(() => window.runFrames(1, 0, false));
  }
}

export const test = base.extend<{ rc: Rc }>({
  // Software drawing and compositing both cost by the pixel.
  viewport: { width: 640, height: 400 },
  rc: ({ park }, use) => use(new Rc(park)),
});
