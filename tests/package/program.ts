// Runs a copy of the program as a stranger's machine would: with an empty environment, away from the checkout.
import assert from 'node:assert/strict';
import { spawn, spawnSync, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface, type Interface } from 'node:readline';
import { after, type TestContext } from 'node:test';
import { setTimeout } from 'node:timers/promises';

export const checkout = realpathSync(join(import.meta.dirname, '../..'));
export const builtProgram = join(checkout, 'build/native/bin/tinkeryard');

/** A server that never answers fails its test rather than hanging the suite. */
export const patience = { timeout: 120_000 };

/** Gives the first answer that is neither false nor undefined. */
export async function until<Found>(what: string, look: () => Found | Promise<Found>) {
  for (const deadline = performance.now() + 30_000; performance.now() < deadline; await setTimeout(25)) {
    const found = await look();
    if (found !== false && found !== undefined) return found as Exclude<Found, false | undefined>;
  }
  assert.fail(`gave up waiting until ${what}`);
}

/** Removed when the tests of the calling file or suite have run. */
export function temporaryFolder(): string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'tinkeryard test ')));
  after(() => {
    rmSync(folder, { recursive: true });
  });
  return folder;
}

export function run(program: string, args: string[], env: NodeJS.ProcessEnv = {}) {
  return spawnSync(program, args, { env, cwd: '/', encoding: 'utf8', ...patience });
}

export interface Started {
  child: ChildProcess;
  firstLine: string;
  laterLines: AsyncIterable<string>;
  log: Interface;
}

/** Resolves once the program has printed a line. It has a home folder of its own, and is killed when the test ends. */
export async function start(
  t: TestContext,
  program: string,
  args: string[],
  env: NodeJS.ProcessEnv = {},
): Promise<Started> {
  const home = mkdtempSync(join(tmpdir(), 'tinkeryard home '));
  const child = spawn(program, args, { env: { HOME: home, ...env }, cwd: '/' });
  const closed = once(child, 'exit');
  t.after(async () => {
    child.kill('SIGKILL');
    await closed;
    rmSync(home, { recursive: true });
  });
  const log = createInterface(child.stderr);
  log.on('line', (line) => {
    t.diagnostic(line);
  });
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  const first = await lines.next();
  assert.ok(!first.done, 'the program ended without announcing its address');
  return { child, firstLine: first.value, laterLines: lines, log };
}

/** Starts `serve` on a free port. */
export async function serve(t: TestContext, program: string, args: string[] = [], env: NodeJS.ProcessEnv = {}) {
  const started = await start(t, program, ['serve', '--port', '0', '--json', ...args], env);
  const { url, port } = JSON.parse(started.firstLine) as { url: string; port: number };
  return { ...started, url, port, origin: `http://127.0.0.1:${String(port)}` };
}

export async function exitStatusAfter(child: ChildProcess, signal: NodeJS.Signals): Promise<number | null> {
  const exited = once(child, 'exit');
  child.kill(signal);
  await exited;
  return child.exitCode;
}
