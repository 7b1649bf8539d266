// Bytes and time from an empty cache to the first frame, on a slow network and a slow processor, beside three.js and
// Rapier showing one box. The same server serves both.
import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { brotliCompressSync } from 'node:zlib';

import { startServer } from '../tools/automation.ts';
import { launch } from './browser.ts';
import { bundlePage } from './bundle.ts';
import { type Benchmark, type Drawing, type Figure, median } from './figure.ts';
import { inTurns } from './timing.ts';

const rounds = 3;
const bytesPerSecond = 4e6 / 8;
const network = { offline: false, latency: 20, downloadThroughput: bytesPerSecond, uploadThroughput: bytesPerSecond };
const processorSlowdown = 4;
const courtyard = 'park/play/courtyard';

interface Visit {
  /** All that had arrived, but for fonts and pictures. */
  kilobytes: number;
  /** When the frame's last graphics call had been made. */
  sentMs: number;
  drawnMs: number;
}

declare global {
  interface Window {
    firstFrame: Promise<Visit>;
  }
}

/** Runs in the page, before its scripts. */
function watchForFirstFrame(): void {
  const prototype = WebGL2RenderingContext.prototype;
  // eslint-disable-next-line @typescript-eslint/unbound-method -- It goes back on the prototype.
  const { clear } = prototype;
  window.firstFrame = new Promise((resolve) => {
    prototype.clear = function (this: WebGL2RenderingContext, mask) {
      clear.call(this, mask);
      queueMicrotask(() => {
        if (prototype.clear === clear) return;
        prototype.clear = clear;
        const sentMs = performance.now();
        const files = performance.getEntries().filter((entry) => entry instanceof PerformanceResourceTiming);
        const counted = files.filter(({ name }) => !/\.(woff2|png|svg|webp)$/.test(name));
        this.readPixels(0, 0, 1, 1, this.RGBA, this.UNSIGNED_BYTE, new Uint8Array(4));
        const kilobytes = counted.reduce((sum, { transferSize }) => sum + transferSize / 1000, 0);
        resolve({ kilobytes, sentMs, drawnMs: performance.now() });
      });
    };
  });
}

/** In a browser of its own, which has compiled no shader yet. */
async function visit(drawing: Drawing, url: string): Promise<Visit> {
  const browser = await launch(drawing);
  const page = await browser.newPage({ viewport: { width: 844, height: 390 }, serviceWorkers: 'block' });
  await page.evaluate(() => document.createElement('canvas').getContext('webgl2')?.getError()); // Starts the driver.
  const tools = await page.context().newCDPSession(page);
  await tools.send('Network.enable');
  await tools.send('Network.emulateNetworkConditions', network);
  await tools.send('Emulation.setCPUThrottlingRate', { rate: processorSlowdown });
  await page.addInitScript(watchForFirstFrame);
  await page.goto(url, { waitUntil: 'commit' });
  const result = await page.evaluate(() => window.firstFrame);
  await browser.close();
  return result;
}

/** A copy of the site in which the courtyard has ten of each thing, in rows. */
function siteWithTenCourtyards(): string {
  const site = resolve('build/bench/tenfold');
  rmSync(site, { recursive: true, force: true });
  cpSync('build/native/share/tinkeryard/site', site, { recursive: true });
  const [file = ''] =
    /assets\/level-[\w-]+\.json/.exec(readFileSync(join(site, courtyard, 'index.html'), 'utf8')) ?? [];
  const map = JSON.parse(readFileSync(join(site, file), 'utf8')) as { objects: { id: string; position: number[] }[] };
  map.objects = Array.from({ length: 10 }, (_, copy) =>
    map.objects.map(({ id, position: [x = 0, y = 0, z = 0], ...rest }) => ({
      ...rest,
      id: `${id}-${String(copy)}`,
      position: [x + 110 * (copy % 4), y, z + 110 * Math.floor(copy / 4)],
    })),
  ).flat();
  writeFileSync(join(site, file), JSON.stringify(map));
  writeFileSync(join(site, `${file}.br`), brotliCompressSync(JSON.stringify(map)));
  return site;
}

async function measure(drawing: Drawing): Promise<Figure[]> {
  const servers = await Promise.all([
    startServer(),
    startServer('--site', siteWithTenCourtyards()),
    startServer('--site', await bundlePage('one-box', 'bench/peers/one-box.ts')),
  ]);
  const [real, tenfold, peer] = servers;
  const { box, ...games } = await inTurns(rounds, {
    Park: () => visit(drawing, real.url + courtyard),
    'Park with ten times the objects': () => visit(drawing, tenfold.url + courtyard),
    RC: () => visit(drawing, `${real.url}rc`),
    box: () => visit(drawing, peer.url),
  });
  for (const server of servers) server.stop();

  return Object.entries(games).flatMap(([game, visits]) => {
    const figure = (work: string, unit: string, part: keyof Visit, targetRatio?: number): Figure => ({
      work: `${game}: ${work}`,
      unit,
      ours: median(visits.map((each) => each[part])),
      peer: { name: 'three.js, Rapier', theirs: median(box.map((each) => each[part])), targetRatio },
    });
    const isUsual = visits !== games['Park with ten times the objects'];
    return [
      { ...figure('download', 'kB', 'kilobytes'), ceiling: isUsual ? 330 : undefined },
      figure('first frame sent', 'ms', 'sentMs', isUsual ? 0.5 : undefined),
      figure('first frame drawn', 'ms', 'drawnMs', isUsual && drawing === 'card' ? 0.5 : undefined),
    ];
  });
}

export const benchmarks: Benchmark[] = [{ name: 'first_frame', measure }];
