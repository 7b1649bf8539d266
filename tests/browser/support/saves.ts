// Saved records for the fixture campaign.
import type { Page } from '@playwright/test';

import { fixture, readJson } from './files.ts';

const recordsKey = 'tinkeryard.park.records';

/** As the first release wrote it. Never regenerate it: players have saves like this one. */
export const versionOneSave = readJson(fixture('campaign/save-version-1.json'));

// The levels differ only in what a fingerprint leaves out.
const [{ fingerprint }] = versionOneSave.data.records;

export const recordOf = (level: string, best: unknown) => ({ level, fingerprint, best });

export const saveOf = (records: unknown[], unlocked = ['easy']) => ({ version: 1, data: { records, unlocked } });

export const saveWithBests = (bests: Record<string, number>) =>
  saveOf(Object.entries(bests).map(([level, best]) => recordOf(level, best)));

export async function storeSave(page: Page, save: object | string) {
  await page.goto('./');
  const text = typeof save === 'string' ? save : JSON.stringify(save);
  await page.evaluate(([key, value]) => localStorage.setItem(key, value), [recordsKey, text]);
}

export const storedSave = (page: Page) => page.evaluate((key) => localStorage.getItem(key), recordsKey);
