// Plays the game from outside, with real key events and a clock that moves only when told to.
import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

import type { BrowserContext, Page } from '@playwright/test';

import type { Drawing } from '#web/shell/frames.ts';

import type { Hold } from './key-script.ts';

declare global {
  interface Window {
    runFrames(count: number, frameMs: number, drawsLast: Drawing): void;
  }
}

export interface Server {
  url: string;
  port: number;
  pid: number | undefined;
  /** The folder of its database, for `tinkeryard user` and for starting again. */
  data: string;
  /** The link to its own party, with --party. */
  party: string | undefined;
  stop(): void;
  /** As a crash would. Resolves once the process has gone. */
  kill(): Promise<void>;
}

let scratch: string | undefined;
const running = new Set<ChildProcess>();

/** No event arrives while this process exits, so a server that has ended stays a zombie, which /proc shows. */
function killAndWait(child: ChildProcess): void {
  child.kill('SIGKILL');
  const status = `/proc/${String(child.pid)}/status`;
  while (existsSync(status) && !/^State:\s+Z.*^Threads:\s+1$/ms.test(readFileSync(status, 'utf8')))
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5);
}

// A script that fails must leave no server running, and one that is still stopping writes to its folder.
process.once('exit', () => {
  running.forEach(killAndWait);
  if (scratch !== undefined) rmSync(scratch, { recursive: true, force: true });
});

/** Removed when this process exits, so that a server may be started again on it until then. */
function temporaryData(): string {
  scratch ??= mkdtempSync(join(tmpdir(), 'tinkeryard-data-'));
  return mkdtempSync(join(scratch, 'server-'));
}

/** The built program: on a free port and with a temporary database, unless the options have --port or --data. */
export const startServer = (...options: string[]): Promise<Server> =>
  startProgram(new URL('../build/tinkeryard', import.meta.url).pathname, ...options);

export async function startProgram(program: string, ...options: string[]): Promise<Server> {
  const data = options.find((_, index) => options[index - 1] === '--data') ?? temporaryData();
  const child = spawn(program, ['serve', '--json', ...options], {
    env: { ...process.env, TINKERYARD_PORT: '0', TINKERYARD_DATA: data },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const stop = (): void => void child.kill();
  running.add(child);
  const exited = once(child, 'exit').then(() => running.delete(child));
  const first = await createInterface(child.stdout)[Symbol.asyncIterator]().next();
  if (first.done) throw new Error('The server ended without announcing its address.');
  const { port, party } = JSON.parse(first.value) as { port: number; party?: string };
  return {
    url: `http://localhost:${String(port)}/`,
    port,
    pid: child.pid,
    data,
    party,
    stop,
    async kill() {
      child.kill('SIGKILL');
      await exited;
    },
  };
}

/** Call before any page is opened. */
export async function installClock(context: BrowserContext): Promise<void> {
  await context.addInitScript(() => {
    let next: ((nowMs: number, draws: Drawing) => void) | undefined;
    let nowMs = 0;
    window.tinkeryardClock = {
      nextFrame(run) {
        const isFirst = !next;
        next = run;
        if (isFirst) queueMicrotask(() => next?.(nowMs, false));
      },
    };
    window.runFrames = (count, frameMs, drawsLast) => {
      for (let frame = 1; frame <= count; ++frame) next?.((nowMs += frameMs), frame === count && drawsLast);
    };
  });
}

export async function runFrames(
  page: Page,
  count: number,
  { hertz = 60, draws = false }: { hertz?: number; draws?: Drawing } = {},
): Promise<void> {
  await page.evaluate(
    (args) => {
      window.runFrames(...args);
    },
    [count, 1000 / hertz, draws] as const,
  );
}

/** Each player then weaves along at full throttle. They start in turn, since pads pressed together are taken for one. */
export async function plugInPads(page: Page, count: number): Promise<void> {
  await page.evaluate((length) => {
    let polls = 0;
    const getGamepads = (): object[] => {
      ++polls;
      return Array.from({ length }, (_, index) => ({
        index,
        id: `pad ${String(index)}`,
        mapping: 'standard',
        axes: [0.16 * Math.cos(polls / 20 + index), 0],
        buttons: Array.from({ length: 17 }, (__, button) => ({ value: button === 7 && polls > 5 + 5 * index ? 1 : 0 })),
      }));
    };
    Object.assign(navigator, { getGamepads });
  }, count);
  await runFrames(page, 30);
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
