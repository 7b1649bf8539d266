// A real PostgreSQL for the tests of the calling file or suite. tests/postgres.sh runs it.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { connect, createServer, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { pipeline } from 'node:stream';
import { after, type TestContext } from 'node:test';
import { TLSSocket } from 'node:tls';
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

/** Signed by itself, as privkey.pem and fullchain.pem. Gives the latter. */
export function makeCertificate(folder: string, address: string): Buffer {
  const request = 'req -x509 -newkey ed25519 -nodes -keyout privkey.pem -out fullchain.pem -subj /CN=test -addext';
  execFileSync(service('openssl'), [...request.split(' '), `subjectAltName=IP:${address}`], {
    cwd: folder,
    stdio: 'pipe',
  });
  return readFileSync(join(folder, 'fullchain.pem'));
}

/** Puts TLS in front of a server's socket, with a certificate that it makes in the folder. Gives its port. */
export async function startTlsFront(t: TestContext, folder: string, socket: string): Promise<number> {
  const cert = makeCertificate(folder, '127.0.0.1');
  const key = readFileSync(join(folder, 'privkey.pem'));
  const front = createServer((client) => {
    client.once('data', () => {
      client.write('S'); // PostgreSQL's yes to a request for TLS.
      const secure = new TLSSocket(client, { isServer: true, cert, key });
      pipeline(secure, connect(socket), secure, () => client.destroy());
    });
  });
  await once(front.listen(0, '127.0.0.1'), 'listening');
  t.after(() => front.close());
  return (front.address() as AddressInfo).port;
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
