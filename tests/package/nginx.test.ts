// The nginx example by itself, with stand-ins for the nodes: what it logs, and how many players it holds.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import type { Duplex } from 'node:stream';
import { test } from 'node:test';
import { connect, createSecureContext } from 'node:tls';
import { nodeHosts, plainSite, site, startNginx, until } from './cluster.ts';
import { builtProgram, checkout, patience, run } from './program.ts';

const logs = await startNginx();
const log = (name: string): string => readFileSync(join(logs, `${name}.log`), 'utf8');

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

test("it holds more players than nginx's and the system's own limits would", patience, async (t) => {
  const players = 600;
  const held = new Set<Duplex>();
  for (const host of nodeHosts) {
    const node = createServer().on('upgrade', (_, socket) => {
      held.add(socket.on('error', () => held.delete(socket)).on('end', () => held.delete(socket)));
      socket.resume().write('HTTP/1.1 101 Switching Protocols\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n\r\n');
    });
    await once(node.listen(18080, host), 'listening');
    t.after(() => node.close());
  }
  const ticks = setInterval(() => {
    for (const socket of held) socket.write('tick');
  }, 500);
  t.after(() => {
    clearInterval(ticks);
    for (const socket of held) socket.destroy();
  });

  const { hostname: host, port } = new URL(site);
  const secureContext = createSecureContext();
  for (let count = 0; count < players; ++count) {
    const player = connect({ host, port: Number(port), secureContext });
    t.after(() => player.destroy());
    player.write(
      `GET /games/api/cursors/socket HTTP/1.1\r\nHost: ${host}\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n\r\n`,
    );
    assert.match(String(await once(player, 'data')), /^HTTP\/1.1 101/, `player ${String(count)}`);
  }
  assert.equal(held.size, players);
});
