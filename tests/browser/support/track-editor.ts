// RC's track editor, worked the way an author works it. Places are in the venue's metres.
import type { StageReport, State } from '#wasm/track_editor.js';

import { test as base, type Rc } from './rc.ts';
import { expect } from './test.ts';

export type Place = [x: number, y: number, z: number];

interface TrackFile {
  name: string;
  venue: string;
  points: { at: Place; piece?: string }[];
  props?: { kind: string; at: Place }[];
  medals?: object;
}

type Probe = State & StageReport & { track: TrackFile; pixelOf: (...place: Place) => { x: number; y: number } };

export class TrackEditor {
  readonly rc: Rc;

  constructor(rc: Rc) {
    this.rc = rc;
  }

  get page() {
    return this.rc.page;
  }

  get canvas() {
    return this.page.getByRole('application', { name: 'Track canvas' });
  }

  get status() {
    return this.page.getByRole('status', { name: 'Last action' });
  }

  async open() {
    await this.page.goto('rc/editor?quality=low');
    await expect(this.canvas).toBeVisible();
  }

  /** A small lap with a boost pad, in the toy shop. */
  async drawLap() {
    await this.rc.press('Boost', 'Banked right', 'Straight', 'Close the loop');
    await expect(this.status).toHaveText('Closed the loop.');
  }

  /** Its first corner is too tight for its width. */
  async drawFaultyLap() {
    await this.rc.press('Sharp right', 'Straight', 'Close the loop');
    await this.rc.press('Select next', 'Select next');
    await this.page.getByLabel('Width').fill('8');
    await this.page.getByLabel('Heading').fill(String(Number(await this.page.getByLabel('Heading').inputValue()) + 45));
    await this.canvas.press('Escape');
    await expect(this.page.getByRole('region', { name: 'Faults' })).toContainText('too tight');
  }

  state() {
    return this.page.evaluate(() => ({ ...(window.tinkeryardState() as Probe), pixelOf: undefined }));
  }

  async track() {
    return (await this.state()).track;
  }

  /** In the page's pixels. */
  async pixelOf(place: Place) {
    const box = await this.canvas.boundingBox();
    const { x, y } = await this.page.evaluate((at) => (window.tinkeryardState() as Probe).pixelOf(...at), place);
    return { x: box.x + x, y: box.y + y };
  }

  async pointAt(place: Place) {
    const { x, y } = await this.pixelOf(place);
    await this.page.mouse.move(x, y);
  }

  async click(place: Place) {
    await this.drag(place, place);
  }

  async drag(from: Place, to: Place) {
    await this.pointAt(from);
    await this.page.mouse.down();
    await this.pointAt(to);
    await this.page.mouse.up();
  }

  async openTab(name: string) {
    await this.page.getByRole('tab', { name }).click();
  }
}

export const test = base.extend<{ editor: TrackEditor }>({
  viewport: { width: 900, height: 560 },
  editor: ({ rc }, use) => use(new TrackEditor(rc)),
});
