// The studio, worked the way an author works it.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';

import type { Page } from '@playwright/test';

import type { Feedback, Outline, Probe, State } from '#wasm/exhibit_studio.js';

import { box, type ModelNode } from './models.ts';
import { expect, test as base } from './test.ts';

type StoredDraft = Record<'modelHash' | 'modelName' | 'sidecar' | 'copyBook' | 'page', string>;
type Probed = State & Feedback & Outline & Probe & { draft: StoredDraft };

/** A base with a handle on each side, and a lid. */
export const pot = (lid: ModelNode = {}): ModelNode[] => [
  { name: 'base', at: [0, 0.5, 0], shape: box([2, 1, 2]), colour: [0.7, 0.2, 0.1] },
  { name: 'left', at: [-1.5, 0.5, 0], shape: box() },
  { name: 'right', at: [1.5, 0.5, 0], shape: box() },
  { name: 'lid', at: [0, 1.5, 0], shape: box(), colour: [0.1, 0.3, 0.7], ...lid },
];

/** Writes a file among the test's own, and gives its path. */
export function written(name: string, bytes: string | Uint8Array) {
  const path = base.info().outputPath(name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, bytes);
  return path;
}

export class Studio {
  readonly page: Page;

  constructor(page: Page) {
    this.page = page;
  }

  get canvas() {
    return this.page.getByRole('application', { name: 'Model canvas' });
  }

  get status() {
    return this.page.getByRole('status', { name: 'Last action' });
  }

  get saveState() {
    return this.page.getByRole('status', { name: 'Save state' });
  }

  button(name: string | RegExp) {
    return this.page.getByRole('button', { name, exact: true });
  }

  field(name: string) {
    return this.page.getByLabel(name, { exact: true });
  }

  async press(...names: (string | RegExp)[]) {
    for (const name of names) await this.button(name).click();
  }

  async openTab(name: string) {
    await this.page.getByRole('tab', { name }).click();
  }

  async open() {
    await this.page.goto('studio?quality=low');
    await expect(this.button('Choose files')).toBeVisible();
  }

  /** Files or folders, as from the desktop. */
  async drop(...files: string[]) {
    const session = await this.page.context().newCDPSession(this.page);
    const data = { items: [], files, dragOperationsMask: 1 };
    for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
      await session.send('Input.dispatchDragEvent', { type, x: 200, y: 200, data });
  }

  /** Drops them, and waits until they are a draft whose model is fully apart. */
  async start(...files: string[]) {
    const drafts = () => this.page.evaluate(() => localStorage.getItem('tinkeryard.browser.studio.open-draft'));
    const before = await drafts();
    await this.drop(...files);
    await expect.poll(drafts).not.toBe(before);
    await this.untilApart();
  }

  async untilApart() {
    await expect.poll(async () => (await this.state())?.shownExplode).toBe(1);
  }

  state() {
    return this.page.evaluate(() => window.tinkeryardState?.() as Probed);
  }

  async sidecar() {
    return JSON.parse((await this.state()).draft.sidecar);
  }

  /** In the page's pixels. */
  async pixelOf(label: string) {
    const [{ x, y }, { parts, partPixels }] = [await this.canvas.boundingBox(), await this.state()];
    const pixel = partPixels[parts.findIndex((part) => part.label === label)];
    return { x: x + pixel.x, y: y + pixel.y };
  }

  async drag(from: { x: number; y: number }, right = 0, down = 0) {
    await this.page.mouse.move(from.x, from.y);
    await this.page.mouse.down();
    await this.page.mouse.move(from.x + right, from.y + down, { steps: 2 });
    await this.page.mouse.up();
  }

  /** From the open Export dialog. Gives the file's path. */
  async download(form: string) {
    const coming = this.page.waitForEvent('download');
    await this.press(form, 'Download');
    const download = await coming;
    const path = base.info().outputPath(download.suggestedFilename());
    await download.saveAs(path);
    return path;
  }
}

export const test = base.extend<{ studio: Studio }>({
  viewport: { width: 920, height: 480 },
  studio: ({ page }, use) => use(new Studio(page)),
});
