// The program on a real PostgreSQL: its commands, two servers on one database, and moving there from SQLite.
import assert from 'node:assert/strict';
import { execFile, spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { test } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { promisify } from 'node:util';
import { enterParty, joinParty, playRound, startParty } from './party-guest.ts';
import { psql, startPostgres, startTlsFront } from './postgres.ts';
import { builtProgram, exitStatusAfter, patience, run, serve, start, temporaryFolder } from './program.ts';
import { fixture, skittlesNamed } from './submissions.ts';
import { roomMaker, submit } from './visitor.ts';

const postgres = await startPostgres();
const password = 'Pull-together-2';

function command(...args: string[]): string {
  const { status, stdout, stderr } = run(builtProgram, args);
  assert.equal(status, 0, stderr);
  return stdout.trim();
}

/** Requests with a sign-in, to the server that each names. */
function player(cookie: string) {
  const get = (origin: string, path: string) => fetch(`${origin}/api/${path}`, { headers: { cookie } });
  const token = async (origin: string) => ((await (await get(origin, 'me')).json()) as { token: string }).token;
  async function post(origin: string, path: string, body: BodyInit, fields = {}): Promise<void> {
    const query = new URLSearchParams({ token: await token(origin), ...fields }).toString();
    const reply = await fetch(`${origin}/api/${path}?${query}`, { method: 'POST', headers: { cookie }, body });
    assert.ok(reply.ok, await reply.text());
  }
  return { cookie, get, token, post };
}

async function newPlayer(invitation: string, username: string) {
  return player(await submit(invitation, { username, display_name: `Å ${username}`, password }));
}

/** Each table's rows, sorted, with strings in hexadecimal as PostgreSQL prints them. */
function sqliteTables(file: string): Map<string, string[]> {
  const database = new DatabaseSync(file, { readOnly: true });
  const select = (sql: string) => database.prepare(sql).all();
  const tables = new Map<string, string[]>();
  for (const { name } of select("SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'")) {
    const table = String(name);
    const fields = select(`PRAGMA table_info(${table})`).map((column) =>
      column.type === 'INTEGER'
        ? `coalesce(${String(column.name)}, '')`
        : `iif(${String(column.name)} IS NULL, '', '\\x' || lower(hex(${String(column.name)})))`,
    );
    const rows = select(`SELECT ${fields.join(" || '|' || ")} AS line FROM ${table}`);
    tables.set(table, rows.map(({ line }) => String(line)).sort());
  }
  database.close();
  return tables;
}

test('two servers share sign-ins and the limit on tries, and outlast a restart', patience, async (t) => {
  const url = postgres.newDatabase();
  const config = join(temporaryFolder(), 'config.toml');
  writeFileSync(config, `database = "${url}"\n`);
  const [first, second] = await Promise.all([
    serve(t, builtProgram, ['--config', config]),
    serve(t, builtProgram, [], { TINKERYARD_DATABASE: url }),
  ]);
  const ada = await newPlayer(command('user', 'invite', '--database', url), 'ada');
  const statuses = () => Promise.all([first, second].map(async ({ origin }) => (await ada.get(origin, 'me')).status));
  assert.deepEqual(await statuses(), [200, 200]);

  await postgres.stop();
  assert.deepEqual(await statuses(), [503, 503]);
  await postgres.start();
  assert.deepEqual(await statuses(), [200, 200]);

  for (const { origin } of [first, second]) await submit(`${origin}/login`, { username: 'a\0b', password });
  assert.equal(psql(url, 'SELECT sum(count) FROM address_attempts'), '2');
});

test('tables are made only by serve, user add and migrate, and their loss is noticed', patience, async (t) => {
  const url = postgres.newDatabase();
  for (const words of [
    ['user', 'invite'],
    ['user', 'list'],
    ['map', 'list'],
  ]) {
    const { status, stdout, stderr } = run(builtProgram, [...words, '--database', url]);
    assert.deepEqual([status, stdout], [1, '']);
    assert.match(stderr, /database "test\d+" at \S+:5432: it has no tables/);
    assert.ok(!stderr.includes(new URL(url).password));
  }
  assert.equal(psql(url, "SELECT * FROM pg_tables WHERE schemaname = 'public'"), '');
  const add = (name: string) =>
    spawnSync(builtProgram, ['user', 'add', name, '--database', url], { env: {}, input: password, encoding: 'utf8' });
  assert.match(add('ada').stderr, /^Made new tables in the PostgreSQL database "test/);
  assert.equal(add('bob').stderr, '');

  const { origin } = await serve(t, builtProgram, ['--database', url]);
  const makeRoom = await roomMaker(origin, 'ada', password);
  psql(url, 'SET client_min_messages = error; DROP SCHEMA public CASCADE; CREATE SCHEMA public');
  assert.equal(await makeRoom(), 503);
  while ((await fetch(`${origin}/readyz`)).status !== 503) await setTimeout(100);
  const merged = ['-c', 'exec "$0" serve --port 0 --database "$1" 2>&1', builtProgram, url];
  assert.match((await start(t, '/bin/sh', merged)).firstLine, /Made new tables/);
});

test('a mistake is reported without the password', patience, () => {
  const url = postgres.newDatabase().replace(/:[^:]*@/, ':hunter2@');
  const config = join(temporaryFolder(), 'config.toml');
  writeFileSync(config, `${url}\n`);
  const mistakes: [string[], RegExp][] = [
    [['serve', '--port', '0', '--database', url], /password authentication failed/],
    [['map', 'list', '--database', url.replace('postgresql', 'postgress')], /not a PostgreSQL URL/],
    [['user', 'list', '--databse', url], /not expected/],
    [['user', 'list', '--data', url], /goes with --database/],
    [['user', 'list', '--config', config], /no setting is called/],
    [['backup', 'copy.db', '--database', url], /pg_dump/],
  ];
  for (const [args, reason] of mistakes) {
    const { status, stdout, stderr } = run(builtProgram, args);
    assert.notEqual(status, 0);
    assert.match(stderr, reason);
    assert.doesNotMatch(stdout + stderr, /hunter2/);
  }
});

test('a running server does not show its password to `ps`', patience, async (t) => {
  const url = postgres.newDatabase();
  for (const args of [['--database', url], [`--database=${url}`]]) {
    const { child } = await serve(t, builtProgram, args);
    assert.match(readFileSync(`/proc/${String(child.pid)}/cmdline`, 'utf8'), /postgresql:\/\/\*+\0$/);
  }
});

test("libpq's variables and service file apply", patience, () => {
  const url = postgres.newDatabase();
  const services = join(temporaryFolder(), 'services.conf');
  writeFileSync(services, '[yard]\nconnect_timeout=soon\n');
  // libpq shows that it has been given a value by refusing it.
  const cases: [string, NodeJS.ProcessEnv, RegExp][] = [
    ['', { PGCONNECT_TIMEOUT: 'soon' }, /"soon" for connection option "connect_timeout"/],
    ['', { PGGSSENCMODE: 'perhaps' }, /invalid gssencmode value: "perhaps"/],
    ['', { PGSSLMODE: 'perhaps' }, /invalid sslmode value: "perhaps"/],
    ['?service=yard', { PGSERVICEFILE: services }, /"soon" for connection option "connect_timeout"/],
  ];
  for (const [query, env, reason] of cases)
    assert.match(run(builtProgram, ['user', 'list', '--database', url + query], env).stderr, reason);
});

test('the documented URL verifies TLS, and takes its password from a file', patience, async (t) => {
  const folder = temporaryFolder();
  const { hostname, password: secret, pathname } = new URL(postgres.newDatabase());
  const port = await startTlsFront(t, folder, `${decodeURIComponent(hostname)}/.s.PGSQL.5432`);
  writeFileSync(join(folder, 'pgpass'), `*:*:*:tinkeryard:${secret}\n`, { mode: 0o600 });
  const open = (host: string, roots: string) =>
    promisify(execFile)(builtProgram, ['user', 'add', 'ada'], {
      env: {
        TINKERYARD_DATABASE: `postgresql://tinkeryard@${host}:${String(port)}${pathname}?sslmode=verify-full${roots}`,
        PGPASSFILE: join(folder, 'pgpass'),
      },
    });
  const own = `&sslrootcert=${encodeURIComponent(join(folder, 'fullchain.pem'))}`;
  await assert.rejects(open('127.0.0.1', '&sslrootcert=system'), /certificate verify failed/);
  await assert.rejects(open('localhost', own), /does not match host name/);
  const adding = open('127.0.0.1', own);
  adding.child.stdin?.end(password);
  assert.match((await adding).stdout, /Added ada/);
});

test('a migrated database has every row, serves the same and reuses no id', patience, async (t) => {
  const data = temporaryFolder();
  const url = postgres.newDatabase();
  const migrate = ['migrate', '--data', data, '--database', url];
  const old = await serve(t, builtProgram, ['--data', data]);
  const invite = () => command('user', 'invite', '--data', data);
  const ada = await newPlayer(invite(), 'Ada');
  const bob = await newPlayer(invite(), 'bob');
  const unusedInvitation = invite();
  const win = new Uint8Array(fixture('rc/treasure.replay'));
  await ada.post(old.origin, 'library', new Uint8Array(skittlesNamed('Quay')));
  await ada.post(old.origin, 'cursors/rooms', new URLSearchParams({ name: 'den', token: await ada.token(old.origin) }));
  await ada.post(old.origin, 'boards/runs', win, { subject: 'rc/treasure' });
  await ada.post(old.origin, 'boards/runs', new Uint8Array(fixture('rc/stunts.replay')), { subject: 'rc/stunts' });
  command('board', 'strike', '3', '--data', data);
  const bobsWin = new Uint8Array(fixture('rc/clock.replay'));
  await bob.post(old.origin, 'boards/runs', bobsWin, { subject: 'rc/clock' });
  await submit(`${old.origin}/login`, { username: 'Ada', password: 'wrong' });
  command('user', 'remove', 'bob', '--data', data);
  await ada.post(old.origin, 'saves', '{"progress": "Å"}', { account: 'Ada' });
  const seat = await startParty(old.origin, 'Ada', ada.cookie);
  const leader = await enterParty(t, old.origin, seat);
  await playRound(leader, leader);

  const paths = ['me', 'saves', 'library', 'library/map?id=1', 'boards?subject=rc/treasure', 'boards/ghost?entry=2'];
  async function answers(origin: string): Promise<ArrayBuffer[]> {
    const replies = await Promise.all(paths.map((path) => ada.get(origin, path)));
    for (const reply of replies) assert.equal(reply.status, 200, reply.url);
    return Promise.all(replies.map((reply) => reply.arrayBuffer()));
  }
  const before = await answers(old.origin);
  assert.match(run(builtProgram, migrate).stderr, /server is using the data folder/);
  assert.equal(await exitStatusAfter(old.child, 'SIGTERM'), 0);

  const file = join(data, 'tinkeryard.db');
  const database = new DatabaseSync(file);
  database.exec("INSERT INTO unread_saves VALUES (1, 1800000000, x'00ff')");
  database.close();
  const bytes = readFileSync(file);
  const { copied } = JSON.parse(command(...migrate, '--json')) as { copied: Record<string, number> };
  assert.ok(bytes.equals(readFileSync(file)));
  for (const [table, rows] of sqliteTables(file)) {
    assert.deepEqual(psql(url, `SELECT * FROM ${table}`).split('\n').filter(Boolean).sort(), rows, table);
    assert.equal(copied[table] ?? 0, rows.length, table);
  }
  for (const [table, count] of Object.entries(copied)) assert.ok(count > 0, `the test left ${table} empty`);
  assert.match(run(builtProgram, migrate).stderr, /not empty/);

  const { origin } = await serve(t, builtProgram, ['--database', url]);
  assert.deepEqual(await answers(origin), before);
  await enterParty(t, origin, await joinParty(origin, seat.code, 'Bob'));
  assert.deepEqual((await enterParty(t, origin, seat)).points, { Ada: 10, Bob: 0 });
  assert.ok(await submit(`${origin}/login`, { username: 'ada', password }));
  const cyd = await newPlayer(origin + unusedInvitation.slice(unusedInvitation.indexOf('/invite')), 'cyd');
  await cyd.post(origin, 'boards/runs', bobsWin, { subject: 'rc/clock' });
  assert.equal(psql(url, 'SELECT account, id FROM entries ORDER BY id DESC LIMIT 1'), '3|5');
  assert.match(command('board', 'list', 'rc/treasure', '--database', url), /"Ada"/);
  assert.match(command('board', 'list', 'rc/clock', '--database', url), /"cyd"/);
});
