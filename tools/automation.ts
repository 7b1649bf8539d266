// Plays the game from outside, with real key events and a clock that moves only when told to.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';

import type { BrowserContext, Page } from '@playwright/test';

import type { Hold } from './key-script.ts';

declare global {
  interface Window {
    runFrames(count: number, frameMs: number, drawsLast: boolean): void;
  }
}

export interface Server {
  url: string;
  stop(): void;
}

/** The built program, on a free port. */
export async function startServer(...options: string[]): Promise<Server> {
  const program = new URL('../build/tinkeryard', import.meta.url).pathname;
  const child = spawn(program, ['serve', '--port', '0', '--json', ...options], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const [line] = (await once(createInterface(child.stdout), 'line')) as [string];
  const { port } = JSON.parse(line) as { port: number };
  return { url: `http://localhost:${String(port)}/`, stop: () => child.kill() };
}

/** Call before any page is opened. */
export async function installClock(context: BrowserContext): Promise<void> {
  await context.addInitScript(() => {
    let next: ((nowMs: number, draws: boolean) => void) | undefined;
    let nowMs = 0;
    window.tinkeryardClock = {
      nextFrame(run) {
        const isFirst = !next;
        next = run;
        if (isFirst) queueMicrotask(() => next?.(nowMs, false));
      },
    };
    window.runFrames = (count, frameMs, drawsLast) => {
      for (let frame = 1; frame <= count; ++frame) next?.((nowMs += frameMs), drawsLast && frame === count);
    };
  });
}

export async function runFrames(page: Page, count: number, { hertz = 60, draws = false } = {}): Promise<void> {
  await page.evaluate(
    (args) => {
      window.runFrames(...args);
    },
    [count, 1000 / hertz, draws] as const,
  );
}

const codeOf = (key: string): string => (key === 'Space' ? key : `Key${key}`);

/** Needs Buttons steering. Every key is up again at the end. */
export async function driveWithKeys(page: Page, script: Hold[], { hertz = 60 } = {}): Promise<void> {
  let held: string[] = [];
  for (const { frames, keys } of [...script, { frames: 0, keys: [] }]) {
    for (const key of held) if (!keys.includes(key)) await page.keyboard.up(codeOf(key));
    for (const key of keys) if (!held.includes(key)) await page.keyboard.down(codeOf(key));
    held = keys;
    await runFrames(page, (frames * hertz) / 60, { hertz });
  }
}
