import type { Page } from '@playwright/test';

import { laneWith, thing } from '../support/maps.ts';
import { expect, test } from '../support/test.ts';

declare global {
  interface Window {
    audio: { context?: AudioContext; voices: string[] };
  }
}

const audioState = (page: Page) => page.evaluate(() => window.audio.context?.state);
/** The waves of the sounds that have started since the last call. */
const newVoices = (page: Page) => page.evaluate(() => window.audio.voices.splice(0));

test.beforeEach(async ({ page, park }) => {
  await page.addInitScript(() => {
    window.audio = { voices: [] };
    for (const { prototype } of [OscillatorNode, AudioBufferSourceNode]) {
      const { start } = prototype;
      prototype.start = function (...args) {
        window.audio.context = this.context;
        window.audio.voices.push(this.type ?? 'noise');
        start.apply(this, args);
      };
    }
  });
  await park.startMap(laneWith({ objects: [thing('van', 0, -6)] }));
  await expect.poll(() => park.frames(1).then(() => audioState(page))).toBe('running');
});

test('the engine, an impact and parking each have a sound', async ({ page, park }) => {
  expect(await newVoices(page)).toContain('custom');
  await park.press('Pause', 'Beep', 'Resume');
  await park.frames(1);
  await newVoices(page);
  await park.drive('90 S');
  expect(await newVoices(page)).toEqual(['sine', 'noise']);
  await page.keyboard.press('KeyR');
  await park.parkFor(3);
  // Four ticks of the hold, then a fanfare of four notes and one for each star.
  expect(await newVoices(page)).toEqual([...Array(4).fill('sine'), ...Array(7).fill('triangle')]);
});

test('backing toward something beeps', async ({ page, park }) => {
  await newVoices(page);
  expect((await park.drive('50 S')).impacts).toBe(0);
  expect(await newVoices(page)).toContain('sine');
});

test('Off is silent, stays off after a reload, and On brings the engine back', async ({ page, park }) => {
  await park.press('Settings', 'Off');
  await newVoices(page);
  await park.press('Resume');
  expect((await park.drive('90 S')).impacts).toBe(1);
  expect(await newVoices(page)).toEqual([]);

  await park.startLevel('first');
  await park.press('Settings');
  await expect(park.control('Off')).toHaveAttribute('aria-pressed', 'true');
  await park.press('On', 'Resume');
  await expect.poll(() => park.frames(1).then(() => newVoices(page))).toContain('custom');
});
