// Draws views of RC's tracks with the game's renderer, in headless Chromium.
import { readFileSync } from 'node:fs';

import { chromium, type Page } from '@playwright/test';

import type { Entries, FrameCost, MainModule, TrackFacts, TrackGallery, Vector } from '#wasm/track_gallery.js';

import { launchOptions } from './chromium.ts';

export type Quality = Parameters<MainModule['openGallery']>[2];

export type Shot =
  | { kind: 'driver'; lapMetres: number }
  | { kind: 'plan' }
  /** A `car` shot is in the axes of the driver's car. */
  | { kind: 'free' | 'car'; eye: Vector; target: Vector };

export interface Picture extends FrameCost {
  /** A PNG file, as a data URL. */
  url: string;
}

/** From an eye and a target, written as X,Y,Z:X,Y,Z. */
export function shotFrom(kind: 'free' | 'car', text: string): Shot {
  const numbers = text.split(/[,:]/).map(Number);
  if (numbers.length !== 6 || numbers.some(Number.isNaN)) throw new Error(`'${text}' is not X,Y,Z:X,Y,Z.`);
  const pointAt = (at: number): Vector => ({ x: numbers[at] ?? 0, y: numbers[at + 1] ?? 0, z: numbers[at + 2] ?? 0 });
  return { kind, eye: pointAt(0), target: pointAt(3) };
}

export interface Gallery {
  page: Page;
  open(file: string, entries: Entries): Promise<TrackFacts>;
  /** The race only goes forward. Undefined if the driver never gets that far. */
  draw(shot: Shot): Promise<Picture | undefined>;
  close(): Promise<void>;
}

declare global {
  interface Window {
    trackGallery: TrackGallery;
  }
}

/** Runs in the page. */
function drawInPage(shot: Shot): Picture | undefined {
  const gallery = window.trackGallery;
  let cost: FrameCost;
  if (shot.kind === 'driver') {
    if (!gallery.driveTo(shot.lapMetres)) return undefined;
    cost = gallery.drawDriver();
  } else if (shot.kind === 'plan') cost = gallery.drawPlan();
  else if (shot.kind === 'car') cost = gallery.drawBesideCar(shot.eye, shot.target);
  else cost = gallery.drawFrom(shot.eye, shot.target);
  return { ...cost, url: document.querySelector('canvas')?.toDataURL() ?? '' };
}

export async function openTrackGallery(width: number, height: number, quality: Quality): Promise<Gallery> {
  const browser = await chromium.launch(launchOptions);
  const page = await browser.newPage({ serviceWorkers: 'block' });
  page.on('console', (message) => {
    console.error(message.text());
  });
  await page.route('**/track_gallery.*', (route) =>
    route.fulfill({ path: `build/wasm/bin${new URL(route.request().url()).pathname}` }),
  );
  await page.route('http://localhost/', (route) =>
    route.fulfill({ contentType: 'text/html', body: '<canvas hidden></canvas>' }),
  );
  await page.goto('http://localhost/');
  await page.evaluate(
    async (frame) => {
      const address = '/track_gallery.js';
      const { default: start } = (await import(address)) as { default: () => Promise<MainModule> };
      window.trackGallery = (await start()).openGallery(...frame);
    },
    [width, height, quality] as const,
  );
  return {
    page,
    async open(file, entries) {
      const text = readFileSync(file, 'utf8');
      const facts = await page.evaluate((track) => window.trackGallery.open(...track), [text, entries] as const);
      if (typeof facts === 'string') throw new Error(`${file}: ${facts}`);
      return facts;
    },
    draw: (shot) => page.evaluate(drawInPage, shot),
    close: () => browser.close(),
  };
}
