// Park's pages, worked the way a player works them.
import { expect, type Page } from '@playwright/test';

import type { Dashboard, Probe, StageReport } from '#wasm/park.js';

import { driveWithKeys, runFrames } from '../../../tools/automation.ts';
import type { Hold } from '../../../tools/key-script.ts';
import { laneRun, script } from './maps.ts';

type State = Dashboard & Probe & StageReport & { heapBytes: number };

export class Park {
  readonly page: Page;

  constructor(page: Page) {
    this.page = page;
  }

  /** A button or a link, in the open dialog if there is one. */
  control(name: string | RegExp) {
    const scope = this.page.locator('dialog:modal, body:not(:has(dialog:modal))');
    return scope.getByRole('button', { name, exact: true }).or(scope.getByRole('link', { name, exact: true }));
  }

  dialog(name: string) {
    return this.page.getByRole('dialog', { name });
  }

  tile(name: string) {
    return this.page.locator('.tile', { hasText: name });
  }

  /** The value beside a name in a panel. */
  figure(name: string) {
    return this.page.locator(`dt:text-is("${name}") + dd`);
  }

  async press(...names: (string | RegExp)[]) {
    for (const name of names) await this.control(name).click();
  }

  async open(path: string, quality = 'low') {
    await this.page.goto(`${path}?quality=${quality}`);
  }

  /** Takes a map, a file's path or a file's bytes. Free play's chooser must be showing. */
  async chooseMap(map: object | string) {
    const buffer = Buffer.isBuffer(map) ? map : Buffer.from(JSON.stringify(map));
    const file = typeof map === 'string' ? map : { name: 'map.json', mimeType: 'application/json', buffer };
    await this.page.locator('input[type=file]').setInputFiles(file);
  }

  async startLevel(id: string) {
    await this.open(`park/play/${id}`);
    await this.press('Start');
  }

  async startMap(map: object | string, quality = 'low') {
    await this.open('park/free', quality);
    await this.chooseMap(map);
    await this.press('Start');
  }

  /** From play. */
  async steerWith(mode: 'Buttons' | 'Precise') {
    await this.press('Settings', mode, 'Resume');
  }

  state() {
    return this.page.evaluate(() => window.tinkeryardState?.() as State);
  }

  async expectPhase(phase: State['phase']) {
    await expect.poll(async () => (await this.state())?.phase).toBe(phase);
  }

  frames(count: number, options?: Parameters<typeof runFrames>[2]) {
    return runFrames(this.page, count, options);
  }

  follow(holds: Hold[], options?: { hertz: number }) {
    return driveWithKeys(this.page, holds, options);
  }

  /** Takes lines of a key script, and gives the state after them. */
  async drive(...lines: string[]) {
    await this.follow(script(...lines));
    return this.state();
  }

  /** From the start of an attempt in a lane. Gives the score. */
  async parkFor(stars: 1 | 2 | 3) {
    await this.expectPhase('playing');
    await this.follow(laneRun(stars));
    await expect(this.dialog('Parked!').getByRole('img', { name: `${stars} of 3 stars` })).toBeVisible();
    return (await this.state()).score;
  }

  /** Draws a frame and counts its colours. A blank canvas has one. */
  coloursDrawn(draws: true | 'refined' = true) {
    return this.page.evaluate((draws) => {
      window.runFrames(1, 0, draws);
      const copy = new OffscreenCanvas(128, 128).getContext('2d');
      copy.drawImage(document.querySelector('canvas'), 0, 0, 128, 128);
      return new Set(new Uint32Array(copy.getImageData(0, 0, 128, 128).data.buffer)).size;
    }, draws);
  }

  /** Stops the page's timers, which then move only with `page.clock`. Call before opening a page. */
  async freezeTimers() {
    await this.page.clock.install({ time: 0 });
    await this.page.clock.pauseAt(3_600_000);
  }

  /** Resolves to a function that gives the graphics context back. */
  async loseGraphics(canvas = 'canvas') {
    const extension = await this.page.evaluateHandle(
      (canvas) =>
        document.querySelector<HTMLCanvasElement>(canvas).getContext('webgl2').getExtension('WEBGL_lose_context'),
      canvas,
    );
    await extension.evaluate((context) => context.loseContext());
    return () => extension.evaluate((context) => context.restoreContext());
  }
}
