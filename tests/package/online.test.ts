// Hosting Cursors as an operator does: the data folder, the commands beside a running server, and a crash.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { describe, test } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { builtProgram, exitStatusAfter, patience, run, serve, start, temporaryFolder } from './program.ts';
import { submit } from './visitor.ts';

const password = 'Pull-together-2';
const protocolVersion =
  /protocol_version = (\d+)/.exec(
    readFileSync(new URL('../../src/games/cursors/common/messages.h', import.meta.url), 'utf8'),
  )?.[1] ?? '';
const proposeLevelTwo = Uint8Array.of(5, 4);
const signedOutCode = 4002;

function tinkeryard(data: string, args: string[], input = '') {
  return spawnSync(builtProgram, [...args, '--data', data], { env: {}, input, encoding: 'utf8', ...patience });
}

const signIn = (origin: string, typed = password) => submit(`${origin}/login`, { username: 'ada', password: typed });

async function api(origin: string, path: string, cookie: string): Promise<string> {
  return (await fetch(`${origin}/api/${path}`, { headers: { cookie } })).text();
}

async function joinMain(origin: string, cookie: string): Promise<WebSocket> {
  const url = `${origin.replace('http', 'ws')}/api/cursors/socket?room=main&version=${protocolVersion}`;
  const socket = new WebSocket(url, { headers: { cookie } });
  await once(socket, 'message');
  return socket;
}

describe('hosting Cursors', patience, () => {
  const folder = temporaryFolder();
  let folders = 0;
  const freshData = (): string => join(folder, String(++folders));

  function dataWithAda(): string {
    const data = freshData();
    assert.equal(tinkeryard(data, ['user', 'add', 'Ada'], `${password}\n`).status, 0);
    return data;
  }

  test('a new server says how to invite players and how to let them in', async (t) => {
    const data = freshData();
    const { child, laterLines } = await start(t, builtProgram, ['serve', '--port', '0', '--data', data]);
    child.kill();
    let advice = '';
    for await (const line of laterLines) advice += line;
    assert.ok(advice.includes(`tinkeryard user invite --data '${data}'`), advice);
    assert.match(advice, /--host 0\.0\.0\.0/);
  });

  test('an invitation leads to the running server and signs a friend in', async (t) => {
    const data = freshData();
    const { url, origin } = await serve(t, builtProgram, ['--data', data]);
    assert.match(await (await fetch(`${origin}/login`)).text(), /tinkeryard user add/);
    const link = tinkeryard(data, ['user', 'invite']).stdout.trim();
    assert.ok(link.startsWith(`${url}invite?`), link);
    const cookie = await submit(link, { username: 'bob', display_name: '<b>Bob</b>', password });
    assert.match(await api(origin, 'me', cookie), /"name":"<b>Bob<\/b>"/);
    assert.equal((await fetch(link)).status, 404);
  });

  test("an invitation carries the public address, or else the machine's own", async (t) => {
    const data = freshData();
    const invite = (...options: string[]) => new URL(tinkeryard(data, ['user', 'invite', ...options]).stdout);
    const { port } = await serve(t, builtProgram, ['--data', data, '--host', '0.0.0.0']);
    const addresses = Object.values(networkInterfaces())
      .flatMap((each) => each ?? [])
      .filter(({ family, internal }) => family === 'IPv4' && !internal)
      .map(({ address }) => address);
    const isHidden = tinkeryard(data, ['user', 'invite']).stderr.includes('a network of its own');
    assert.ok((addresses.length > 0 && !isHidden ? addresses : ['localhost']).includes(invite().hostname));
    assert.equal(invite().port, String(port));
    assert.match(invite('--public-url', 'https://example.org/games').href, /^https:\/\/example\.org\/games\/invite\?/);
  });

  test("in a container, an invitation does not carry the container's own address", async (t) => {
    const setUp = `mount -t sysfs none /sys && mount -t tmpfs none /run && touch /run/.containerenv &&
      ip link add eth0 type veth peer name bridge && ip link set bridge up && ip link set eth0 up &&
      ip address add 172.17.0.2/16 dev eth0 && ip route add default via 172.17.0.1`;
    const namespaces = ['--map-root-user', '--net', '--mount', 'sh', '-c'];
    const env = { PATH: '/usr/sbin:/usr/bin:/sbin:/bin' };
    if (spawnSync('unshare', [...namespaces, setUp], { env }).status !== 0) {
      t.skip('needs user namespaces and iproute2');
      return;
    }
    const script = `${setUp} && "$0" serve --host 0.0.0.0 --data "$1" --port 8080 | {
      read -r first; "$0" user invite --data "$1" 2>&1 | tr '\\n' ' '; echo; }`;
    const args = ['--pid', '--kill-child', ...namespaces, script, builtProgram, freshData()];
    const { firstLine } = await start(t, 'unshare', args, env);
    assert.match(firstLine, /^http:\/\/localhost:8080\/invite.*A container.*TINKERYARD_PUBLIC_URL/);
  });

  test('the list shows what was given and no hash', () => {
    const data = freshData();
    tinkeryard(data, ['user', 'add', 'ada', '--display-name', 'Åda L', '--colour', '#00FF7f'], password);
    const { stdout } = tinkeryard(data, ['user', 'list']);
    assert.match(stdout, /\nada +#00ff7f +\d{4}-\S+Z +never +Åda L\n$/);
    assert.doesNotMatch(stdout + tinkeryard(data, ['user', 'list', '--json']).stdout, /argon/);
  });

  test('a command that fails gives its reason and changes nothing', () => {
    const data = dataWithAda();
    const before = tinkeryard(data, ['user', 'list']).stdout;
    for (const [{ status, stderr }, reason] of [
      [tinkeryard(data, ['user', 'add', 'ADA'], password), /"ADA" is taken/],
      [tinkeryard(data, ['user', 'add', 'bob'], 'lowercaseonly'), /upper-case/],
      [tinkeryard(data, ['user', 'add', 'bob']), /8 to 128/],
      [tinkeryard(data, ['user', 'add', 'bob', '--colour', 'red'], password), /#RRGGBB/],
      [tinkeryard(data, ['user', 'passwd', 'bob'], password), /No account is called "bob"/],
      [tinkeryard(data, ['user', 'remove', 'bob']), /No account is called "bob"/],
      [tinkeryard('', ['user', 'add', 'bob'], password), /--data: .*empty/],
      [tinkeryard(freshData(), ['backup', join(folder, 'none.db')]), /no database/],
      [tinkeryard(data, ['backup', join(data, 'tinkeryard.db')]), /exists already/],
      [tinkeryard(join(data, 'tinkeryard.db/below'), ['serve', '--port', '0']), /Not a directory/],
      [run(builtProgram, ['user', 'list']), /--data/],
    ] as const) {
      assert.equal(status, 1, stderr);
      assert.match(stderr, reason);
    }
    assert.equal(tinkeryard(data, ['user', 'list']).stdout, before);
  });

  test('the data folder comes from the environment, the config file or XDG', () => {
    const [named, configured, xdg, home] = [freshData(), freshData(), freshData(), freshData()] as const;
    writeFileSync(join(folder, 'config'), `port = 1\ndata = "${configured}"`);
    for (const [env, data] of [
      [{ TINKERYARD_DATA: named, HOME: home }, named],
      [{ TINKERYARD_CONFIG: join(folder, 'config'), HOME: home }, configured],
      [{ XDG_DATA_HOME: xdg, HOME: home }, join(xdg, 'tinkeryard')],
      [{ HOME: home }, join(home, '.local/share/tinkeryard')],
    ] as const) {
      assert.ok(run(builtProgram, ['user', 'list'], env).stderr.includes(join(data, 'tinkeryard.db')), data);
    }
  });

  test('without a usable default folder, the server says why and exits', () => {
    for (const [env, reason] of [
      [{}, /HOME is not set; name one with --data/],
      [{ HOME: builtProgram }, /cannot make the data folder .*Not a directory/],
    ] as const) {
      const { status, stderr } = run(builtProgram, ['serve', '--port', '0'], env);
      assert.equal(status, 1);
      assert.match(stderr, reason);
    }
  });

  test('a second server is kept off a folder in use', async (t) => {
    const data = freshData();
    await serve(t, builtProgram, ['--data', data]);
    assert.match(tinkeryard(data, ['serve', '--port', '0']).stderr, /another server is using/);
  });

  test('the server takes all the open files that it may', async (t) => {
    const limited = ['-c', 'ulimit -Sn 64 && exec "$0" serve --port 0 --data "$1"', builtProgram, freshData()];
    const { child } = await start(t, '/bin/sh', limited);
    assert.match(readFileSync(`/proc/${String(child.pid)}/limits`, 'utf8'), /Max open files +(\d+) +\1 /);
  });

  test('a new password closes the socket and ends the old one, and neither is logged', async (t) => {
    const data = dataWithAda();
    const { origin, log } = await serve(t, builtProgram, ['--data', data, '--log-level', 'info']);
    let logged = '';
    log.on('line', (line) => (logged += line));
    const cookie = await signIn(origin);
    const closed = once(await joinMain(origin, cookie), 'close') as Promise<[CloseEvent]>;
    assert.equal(tinkeryard(data, ['user', 'passwd', 'ada'], 'Another-one-3').status, 0);
    assert.equal((await closed)[0].code, signedOutCode);
    assert.match(await api(origin, 'me', cookie), /signed out/);
    assert.equal(await signIn(origin), '');
    assert.notEqual(await signIn(origin, 'Another-one-3'), '');
    assert.equal(tinkeryard(data, ['user', 'remove', 'ada']).status, 0);
    assert.equal(await signIn(origin, 'Another-one-3'), '');
    assert.match(logged, /POST \/login/);
    for (const secret of [password, 'Another-one-3', cookie.slice(-20)]) assert.ok(!logged.includes(secret));
  });

  test('after kill -9 mid-play, and from a backup made then, the sign-in and the room are whole', async (t) => {
    const [data, restored] = [dataWithAda(), freshData()];
    const crashing = await serve(t, builtProgram, ['--data', data]);
    const cookie = await signIn(crashing.origin);
    (await joinMain(crashing.origin, cookie)).send(proposeLevelTwo);
    while (!(await api(crashing.origin, 'cursors/rooms', cookie)).includes('"level":2')) await setTimeout(50);
    mkdirSync(restored);
    assert.equal(tinkeryard(data, ['backup', join(restored, 'tinkeryard.db')]).status, 0);
    await exitStatusAfter(crashing.child, 'SIGKILL');

    for (const each of [data, restored]) {
      const { child, origin } = await serve(t, builtProgram, ['--data', each]);
      await joinMain(origin, cookie);
      assert.match(await api(origin, 'cursors/rooms', cookie), /"level":2,.*"players":1/);
      assert.equal(await exitStatusAfter(child, 'SIGTERM'), 0);
    }
  });
});
