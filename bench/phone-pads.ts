// From a touch on a phone's page to the screen's page, through the real server on loopback.
import { setTimeout as sleep } from 'node:timers/promises';

import { installClock, startServer } from '../tools/automation.ts';
import { launch } from './browser.ts';
import { type Benchmark, type Figure, median } from './figure.ts';

declare global {
  interface Window {
    /** By the machine's clock, which both pages share. */
    pressTimesMs: number[];
  }
}

const presses = 300;

/** Runs in the screen's page. This listener follows the page's own, which has by then given the press to the game. */
function timeArrivals(): void {
  window.pressTimesMs = [];
  let wasDown = false;
  const onMessage = ({ data }: MessageEvent<ArrayBuffer>): void => {
    const bytes = new Uint8Array(data);
    if (bytes[0] !== 1) return;
    const isDown = bytes.subarray(-2).some((byte) => byte !== 0);
    if (isDown && !wasDown) window.pressTimesMs.push(performance.timeOrigin + performance.now());
    wasDown = isDown;
  };
  window.WebSocket = class extends WebSocket {
    constructor(url: string | URL, protocols?: string | string[]) {
      super(url, protocols);
      this.addEventListener('open', () => {
        this.addEventListener('message', onMessage);
      });
    }
  };
}

/** Runs in the phone's page. An event's stamp is from when the browser was given the touch. */
function timeTouches(): void {
  window.pressTimesMs = [];
  addEventListener('pointerdown', ({ timeStamp }) => window.pressTimesMs.push(performance.timeOrigin + timeStamp));
}

async function measure(): Promise<Figure[]> {
  const [server, browser] = await Promise.all([startServer(), launch('software')]);
  try {
    // The screen draws no frames, since one drawn in software would be most of the figure.
    const screenContext = await browser.newContext({ viewport: { width: 640, height: 400 }, serviceWorkers: 'block' });
    await installClock(screenContext);
    await screenContext.addInitScript(timeArrivals);
    const screen = await screenContext.newPage();
    await screen.goto(`${server.url}rc?quality=low`);
    for (const name of [/^Local Multiplayer/, 'Phones as pads']) await screen.getByRole('button', { name }).click();
    const link = await screen.getByLabel('Link', { exact: true }).inputValue();
    await screen.getByRole('button', { name: 'Done' }).click();

    const phone = await browser.newPage({ viewport: { width: 740, height: 360 }, hasTouch: true, isMobile: true });
    await phone.addInitScript(timeTouches);
    await phone.goto(link);
    await phone.getByRole('heading', { name: 'P1' }).waitFor();
    for (let press = 0; press < presses; ++press) {
      await phone.touchscreen.tap(660, 200);
      await sleep(50);
    }

    const [sent = [], heard = []] = await Promise.all(
      [phone, screen].map((page) => page.evaluate(() => window.pressTimesMs)),
    );
    if (heard.length !== presses) throw new Error(`${String(heard.length)} of ${String(presses)} presses arrived.`);
    const delays = heard.map((ms, press) => ms - (sent[press] ?? NaN)).sort((a, b) => a - b);
    const work = "A phone's press, to the screen's page";
    return [
      { work: `${work}: median`, unit: 'ms', ours: median(delays), ceiling: 30 },
      { work: `${work}: 99th percentile`, unit: 'ms', ours: delays[Math.ceil(0.99 * presses) - 1] ?? NaN, ceiling: 30 },
    ];
  } finally {
    await browser.close();
    server.stop();
  }
}

export const benchmarks: Benchmark[] = [{ name: 'phone_pads', measure }];
