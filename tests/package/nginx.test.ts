// The nginx example by itself, with stand-ins for the nodes: what it logs, what it passes on, and how many players it holds.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer, type IncomingMessage, type Server } from 'node:http';
import { join } from 'node:path';
import type { Duplex } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { test, type TestContext } from 'node:test';
import { connect, createSecureContext } from 'node:tls';
import { nodeHosts, plainSite, site, startNginx } from './cluster.ts';
import { builtProgram, checkout, patience, run, until } from './program.ts';

const logs = await startNginx();
const log = (name: string): string => readFileSync(join(logs, `${name}.log`), 'utf8');

const switching = 'HTTP/1.1 101 Switching Protocols\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n\r\n';

async function standIn(t: TestContext, makeNode: () => Server): Promise<void> {
  for (const host of nodeHosts) {
    const node = makeNode();
    await once(node.listen(18080, host), 'listening');
    t.after(() => node.close());
  }
}

const secureContext = createSecureContext();

/** `headers` are whole lines. */
function askForSocket(t: TestContext, path: string, headers = ''): Duplex {
  const { hostname: host, port } = new URL(site);
  const player = connect({ host, port: Number(port), secureContext });
  t.after(() => player.destroy());
  player.write(
    `GET /games/${path} HTTP/1.1\r\nHost: ${host}\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n${headers}\r\n`,
  );
  return player;
}

test('no code or token is logged, even when the nodes are down', patience, async () => {
  const headers = { referer: `${site}/invite?code=SECRET` };
  const requests: [string, RequestInit][] = [
    [`${plainSite}/invite?code=SECRET`, { redirect: 'manual' }],
    [`${site}/invite?code=SECRET`, {}],
    [`${site}/invite%3Fcode%3DSECRET`, {}],
    [`${site}/login?token=SECRET`, { method: 'POST', body: new Uint8Array(1_100_000) }],
    [`${site}/api/boards/runs?token=SECRET`, { method: 'POST' }],
    [`${new URL(site).origin}/favicon.ico`, {}],
  ];
  for (const [url, init] of requests) await (await fetch(url, { ...init, headers })).text();
  await until('the last is logged', () => log('access').includes('favicon'));
  assert.match(log('access'), /"POST \/games\/api\/boards\/runs" 502 .*:18080/);
  assert.doesNotMatch(log('access') + log('error'), /SECRET/);
});

test('one worker has room for all that three nodes take by default', () => {
  const help = run(builtProgram, ['serve', '--help']).stdout;
  const example = readFileSync(join(checkout, 'deploy/nginx.conf'), 'utf8');
  const limit = (option: string) => Number(new RegExp(`--${option} N[^(]*\\((\\d+)\\)`).exec(help)?.[1]);
  const needed = 2 * nodeHosts.length * (limit('max-sockets') + limit('max-connections'));
  for (const setting of ['worker_connections', 'worker_rlimit_nofile'])
    assert.ok(Number(new RegExp(`${setting} (\\d+);`).exec(example)?.[1]) >= needed, setting);
});

test('a screen and its phones reach the same node, and different screens are spread', patience, async (t) => {
  await standIn(t, () =>
    createServer().on('upgrade', ({ socket: { localAddress } }: IncomingMessage, socket: Duplex) => {
      socket.end(switching.replace('\r\n', `\r\nNode: ${String(localAddress)}\r\n`));
    }),
  );
  const nodeFor = async (letter: string) => {
    const [reply] = (await once(askForSocket(t, `api/pads/socket?version=1&node=${letter}`), 'data')) as [Buffer];
    return /^Node: (\S+)/m.exec(String(reply))?.[1];
  };
  const used = new Set<string | undefined>();
  for (const letter of 'BCDFGHJKLMNPQRSTVWXZ') {
    const screen = await nodeFor(letter);
    assert.deepEqual([await nodeFor(letter), await nodeFor(letter)], [screen, screen]);
    used.add(screen);
  }
  assert.ok(used.size > 1);
});

test('saves may have 6 MB, which nothing else may', patience, async (t) => {
  await standIn(t, () =>
    createServer((request, response) => void buffer(request).then(({ length }) => response.end(String(length)))),
  );
  const upload = (path: string) => fetch(`${site}/${path}`, { method: 'POST', body: new Uint8Array(6_000_000) });
  assert.equal(await (await upload('api/saves?account=ada')).text(), '6000000');
  assert.equal((await upload('api/library')).status, 413);
});

test("a party's socket passes with its pass and key, and a frozen node is passed over", patience, async (t) => {
  const offers: (string | undefined)[] = [];
  await standIn(t, () =>
    createServer().on('upgrade', ({ headers }, socket) => {
      t.after(() => socket.destroy());
      if (offers.push(headers['sec-websocket-protocol']) > 1) socket.write(switching);
    }),
  );
  const guest = askForSocket(t, 'api/party/socket?name=Ada', 'Sec-WebSocket-Protocol: party, pass, key\r\n');
  let answer: string | undefined;
  guest.once('data', (bytes: Buffer) => (answer = String(bytes)));
  assert.match(await until('another node answers', () => answer), /^HTTP\/1.1 101/);
  assert.deepEqual(offers, ['party, pass, key', 'party, pass, key']);
});

test("it holds more players than nginx's and the system's own limits would", patience, async (t) => {
  const players = 600;
  const held = new Set<Duplex>();
  await standIn(t, () =>
    createServer().on('upgrade', (_, socket) => {
      held.add(socket.on('error', () => held.delete(socket)).on('end', () => held.delete(socket)));
      socket.resume().write(switching);
    }),
  );
  const ticks = setInterval(() => {
    for (const socket of held) socket.write('tick');
  }, 500);
  t.after(() => {
    clearInterval(ticks);
    for (const socket of held) socket.destroy();
  });

  for (let count = 0; count < players; ++count) {
    const player = askForSocket(t, 'api/cursors/socket');
    assert.match(String(await once(player, 'data')), /^HTTP\/1.1 101/, `player ${String(count)}`);
  }
  assert.equal(held.size, players);
});
