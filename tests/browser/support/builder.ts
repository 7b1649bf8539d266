// The map builder, worked with a mouse and a keyboard. Places are in the map's metres.
import { readFileSync } from 'node:fs';

import type { Page } from '@playwright/test';

import type { Feedback, State, Status } from '#wasm/builder.js';

import { Park } from './park.ts';
import { test as base, expect } from './test.ts';

type Place = [x: number, z: number];

export const draftKeyPrefix = 'tinkeryard.park.draft.';

export class Builder {
  readonly page: Page;
  readonly park: Park;

  constructor(page: Page) {
    this.page = page;
    this.park = new Park(page);
  }

  get canvas() {
    return this.page.getByRole('application', { name: 'Map canvas' });
  }

  get status() {
    return this.page.getByRole('status', { name: 'Last action' });
  }

  get saveState() {
    return this.page.getByRole('status', { name: 'Save state' });
  }

  get readout() {
    return this.page.locator('.readout');
  }

  get draftNames() {
    return this.park.dialog('Drafts').locator('li strong');
  }

  field(label: string) {
    return this.page.getByLabel(label, { exact: true });
  }

  tab(name: string) {
    return this.page.getByRole('tab', { name });
  }

  card(label: string) {
    return this.page.locator('.asset-card:visible', { has: this.page.getByText(label, { exact: true }) });
  }

  menuItem(name: string) {
    return this.page.getByRole('menuitem', { name, exact: true });
  }

  async open() {
    await this.park.open('park/builder');
    await this.expectOpen();
  }

  /** Frames of the empty lot are far quicker to draw than the courtyard's. */
  async openEmptyLot() {
    await this.open();
    await this.press('Reset map');
  }

  async reload() {
    await this.page.reload();
    await this.expectOpen();
  }

  expectOpen() {
    return this.canvas.waitFor();
  }

  /** The same storage, in another tab. */
  async openSecondTab() {
    const second = new Builder(await this.page.context().newPage());
    await second.open();
    return second;
  }

  press(...names: (string | RegExp)[]) {
    return this.park.press(...names);
  }

  async keys(...chords: string[]) {
    for (const chord of chords) await this.page.keyboard.press(chord);
  }

  async holding(key: string, act: () => Promise<unknown>) {
    await this.page.keyboard.down(key);
    await act();
    await this.page.keyboard.up(key);
  }

  async enter(label: string, text: string) {
    await this.field(label).fill(text);
    await this.keys('Enter');
  }

  state() {
    return this.page.evaluate(() => window.tinkeryardState?.() as State & Feedback & { map; status: Status });
  }

  async map() {
    return (await this.state()).map;
  }

  async selected() {
    return (await this.state()).selection?.ids ?? [];
  }

  /** Where each prop stands, by its id. */
  async props() {
    return Object.fromEntries((await this.map()).objects.map(({ id, position: [x, , z] }) => [id, [x, z]]));
  }

  pixelAt(place: Place) {
    return this.page.evaluate(([x, z]) => {
      const { centreX, centreZ, widthMetres } = window.tinkeryardState?.() as Feedback;
      const { left, top, width, height } = document.getElementById('plan').getBoundingClientRect();
      const scale = width / widthMetres;
      return [left + width / 2 + (x - centreX) * scale, top + height / 2 + (z - centreZ) * scale] as const;
    }, place);
  }

  async hover(place: Place) {
    await this.page.mouse.move(...(await this.pixelAt(place)));
  }

  async click(place: Place, button: 'left' | 'right' = 'left') {
    await this.page.mouse.click(...(await this.pixelAt(place)), { button });
  }

  /** Leaves the button down. */
  async startDrag(from: Place, ...through: Place[]) {
    await this.hover(from);
    await this.page.mouse.down();
    for (const place of through) await this.hover(place);
  }

  async drag(from: Place, ...through: Place[]) {
    await this.startDrag(from, ...through);
    await this.page.mouse.up();
  }

  async pick(label: string) {
    await this.field('Search assets').fill(label);
    await this.card(label).click();
  }

  /** Ends on Select & move, with the last one selected. */
  async place(label: string, ...places: Place[]) {
    await this.pick(label);
    for (const place of places) await this.click(place);
    await this.keys('v');
  }

  async select(id: string) {
    await this.field('Scene item').selectOption(id);
  }

  /** Takes a map or a file's bytes. */
  async import(map: object) {
    const { serial } = (await this.state()).status;
    await this.park.chooseMap(map);
    await expect.poll(async () => (await this.state()).status.serial).not.toBe(serial);
  }

  async download(button: string) {
    const [download] = await Promise.all([this.page.waitForEvent('download'), this.press(button)]);
    return { name: download.suggestedFilename(), text: readFileSync(await download.path(), 'utf8') };
  }

  async exported() {
    return JSON.parse((await this.download('Export JSON')).text);
  }

  /** Draws a frame and gives its pixels, at a small size. They are blank if nothing has changed since the last. */
  picture() {
    return this.page.evaluate(() => {
      window.runFrames(1, 0, true);
      const copy = new OffscreenCanvas(128, 128).getContext('2d');
      copy.drawImage(document.querySelector<HTMLCanvasElement>('#plan'), 0, 0, 128, 128);
      return [...new Uint32Array(copy.getImageData(0, 0, 128, 128).data.buffer)];
    });
  }

  /** As picture(), but gives the red, green and blue of one place. */
  async colourAt(place: Place) {
    return this.page.evaluate(
      ([x, y]) => {
        window.runFrames(1, 0, true);
        const canvas = document.querySelector<HTMLCanvasElement>('#plan');
        const { left, top, width, height } = canvas.getBoundingClientRect();
        const copy = new OffscreenCanvas(1, 1).getContext('2d');
        copy.drawImage(canvas, left - x, top - y, width, height);
        return [...copy.getImageData(0, 0, 1, 1).data.slice(0, 3)];
      },
      await this.pixelAt(place),
    );
  }

  storage() {
    return this.page.evaluate(() => Object.fromEntries<string>(Object.entries(localStorage)));
  }

  /** Leaves the page at the hub. */
  async storeDraft(id: string, text: string) {
    await this.page.goto('./');
    await this.page.evaluate(([key, value]) => localStorage.setItem(key, value), [draftKeyPrefix + id, text]);
  }
}

export const test = base.extend<{ builder: Builder }>({
  builder: ({ park }, use) => use(new Builder(park.page)),
});

export { expect };
