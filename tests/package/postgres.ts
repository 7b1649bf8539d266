// A real PostgreSQL for the tests of the calling file or suite. tests/postgres.sh runs it.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { after } from 'node:test';
import { checkout } from './program.ts';

/** One of the programs of services.yml. */
export function service(name: string): string {
  const prefix = process.env.TINKERYARD_SERVICES;
  assert.ok(prefix, 'run these tests through ./yard');
  return join(prefix, 'bin', name);
}

/** Gives the rows, one a line, with | between their columns. */
export function psql(url: string, sql: string): string {
  const options = ['--no-psqlrc', '--quiet', '--tuples-only', '--no-align'];
  return execFileSync(service('psql'), [...options, '--command', sql, url], { encoding: 'utf8' }).trim();
}

/** Starts a server, which is removed when the tests of the calling file or suite have run. */
export async function startPostgres() {
  const script = spawn(join(checkout, 'tests/postgres.sh'), { stdio: ['pipe', 'pipe', 'inherit'] });
  const exited = once(script, 'exit');
  after(async () => {
    script.stdin.end();
    await exited;
  });

  const lines = createInterface(script.stdout)[Symbol.asyncIterator]();
  async function nextLine(): Promise<string> {
    const line = await lines.next();
    assert.ok(!line.done, 'PostgreSQL failed');
    return line.value;
  }
  async function order(...commands: string[]): Promise<void> {
    for (const command of commands) {
      script.stdin.write(`${command}\n`);
      await nextLine();
    }
  }

  const server = await nextLine();
  let databases = 0;
  return {
    /** The URL of a new, empty database. It holds a password. */
    newDatabase(): string {
      const name = `test${String(++databases)}`;
      psql(`${server}postgres`, `CREATE DATABASE ${name} STRATEGY file_copy`);
      return server + name;
    },
    stop: () => order('stop'),
    start: () => order('start'),
    restart: () => order('stop', 'start'),
  };
}
