// Visits an exhibit or the build game, finding things on the screen from the page's read-only state.
import { readdirSync } from 'node:fs';

import type { Locator, Page } from '@playwright/test';

import type { ViewState } from '#wasm/exhibit_rules.js';
import type { Point, Probe } from '#wasm/viewer.js';
import type { StageState } from '#web/shared/exhibit/stage.ts';
import { installClock, runFrames } from '../../../tools/automation.ts';
import { fromRoot, readJson } from './files.ts';
import { Park } from './park.ts';
import { test as base, expect } from './test.ts';

/** Every route of the real site that has a stage. */
export const shippedRoutes: string[] = [
  ...readdirSync(fromRoot('content/exhibits'))
    .filter((name) => name.endsWith('.page.json'))
    .map((name) => readJson(fromRoot(`content/exhibits/${name}`)).path),
  'pc/build',
  'pc/career',
];

export const viewerCode = /\/(\w*viewer|[\w-]*viewport|[\w-]*scene|graphics)-[\w-]+\.(js|wasm)$/;
export const exportCode = /\/(model_writer|model-export)-[\w-]+\.(js|wasm)$/;

/** A canvas with no more colours than this is blank, or only a backdrop. */
export const realPicture = 300;

export class Showpiece<State> {
  readonly page: Page;
  readonly stage: Locator;
  readonly note: Locator;
  readonly sheet: Locator;
  readonly bootLines: Locator;
  readonly #requested: string[] = [];

  constructor(page: Page) {
    this.page = page;
    this.stage = page.locator('.stage');
    this.note = page.locator('#stage-note');
    this.sheet = page.getByRole('region', { name: 'Spec sheet' });
    this.bootLines = page.getByRole('list', { name: 'Boot screen' }).getByRole('listitem');
    page.on('request', (request) => this.#requested.push(request.url()));
  }

  requests(pattern = /./) {
    return this.#requested.filter((url) => pattern.test(url));
  }

  /** WebGL 1 stays, since it must not count. Call before opening a page. */
  async takeWebGl2Away() {
    await this.page.addInitScript(() => {
      const { getContext } = HTMLCanvasElement.prototype;
      HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
        return kind === 'webgl2' ? null : getContext.call(this, kind, ...rest);
      };
    });
  }

  async open(address: string) {
    await this.page.goto(address);
    await this.page.locator('html.live').waitFor();
  }

  /** Under reduced motion. */
  async load3d() {
    await this.press('Load 3D');
    await this.firstFrame();
  }

  async firstFrame() {
    const phase = () => this.draw().then(({ phase }) => phase);
    await expect.poll(phase, { intervals: [50], timeout: 60_000 }).toBe('working');
  }

  button(name: string | RegExp, within: Page | Locator = this.page) {
    return within.getByRole('button', { name, exact: true });
  }

  async press(...names: (string | RegExp)[]) {
    for (const name of names) await this.button(name).click();
  }

  row(kind: string) {
    return this.sheet.getByRole('listitem').filter({ has: this.page.locator(`.kind:text-is("${kind}")`) });
  }

  state() {
    return this.page.evaluate(
      () => window.tinkeryardState() as State & { phase: StageState['phase']; framesDrawn: number },
    );
  }

  /** Without drawing. Gives the state afterwards. */
  async frames(count = 2) {
    await runFrames(this.page, count);
    return this.state();
  }

  /** Offers the page one frame, which it may not want. */
  async draw() {
    await runFrames(this.page, 1, { draws: true });
    return this.state();
  }

  /** Once its picture is refined, it wants no more frames. */
  async expectToRest() {
    // The browser reports the canvas's size in a frame of its own, and that calls for a picture.
    await this.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
    await runFrames(this.page, 1, { draws: 'refined' });
    const state = await this.state();
    expect((await this.draw()).framesDrawn).toBe(state.framesDrawn);
    return state;
  }

  async pixelOf({ x, y }: Point): Promise<[number, number]> {
    const box = await this.page.locator('canvas').boundingBox();
    return [box.x + ((x + 1) / 2) * box.width, box.y + ((1 - y) / 2) * box.height];
  }

  async clickAt(point: Point) {
    await this.page.mouse.click(...(await this.pixelOf(point)));
    return this.frames();
  }

  // These three know nothing of Park but its page.
  coloursDrawn = Park.prototype.coloursDrawn;
  freezeTimers = Park.prototype.freezeTimers;
  loseGraphics = Park.prototype.loseGraphics;
}

export class Exhibit extends Showpiece<ViewState & Probe & { drawnExplode: number }> {
  readonly list = this.page.getByRole('region', { name: 'Parts' });
  readonly entries = this.list.getByRole('listitem').getByRole('button');
  readonly copy = this.page.getByRole('region', { name: 'About the part' });
  readonly title = this.copy.getByRole('heading', { level: 2 });

  entry(label: string) {
    return this.entries.filter({ has: this.page.getByText(label, { exact: true }) });
  }

  slider(name: 'Apart' | 'X-ray') {
    return this.page.getByRole('slider', { name });
  }
}

export const test = base.extend<{ exhibit: Exhibit }>({
  // The narrowest with three columns: a small canvas draws sooner in software.
  viewport: { width: 1040, height: 700 },
  exhibit: async ({ context, page }, use) => {
    await installClock(context);
    await use(new Exhibit(page));
  },
});
