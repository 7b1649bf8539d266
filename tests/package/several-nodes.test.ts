// Several nodes on one PostgreSQL behind nginx, as players find them while parts of that fail.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { afterEach, beforeEach, describe, test, type TestContext } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { httpStatus, plainSite, site, startCluster, ClusterNode, spareHost } from './cluster.ts';
import { CursorsPlayer, socketAddress } from './cursors-player.ts';
import { psql, startPostgres } from './postgres.ts';
import { builtProgram, exitStatusAfter, patience, run, until } from './program.ts';
import { submit } from './visitor.ts';
import { dial, startWiretap } from './wiretap.ts';

const maxPauseMs = 10_000;
const maxLossMs = 5000;
const closeCodes = { tryAgainLater: 1013, takenOver: 4001, signedOut: 4002, misbehaved: 4005 };
const release = Uint8Array.of(2);

const postgres = await startPostgres();
const database = postgres.newDatabase();
const nodes = await startCluster(database);
const cookies = { ada: await signUp('ada'), bob: await signUp('bob'), cyd: await signUp('cyd') };

// The database itself notes each change of owner, and how much of the last lease was left.
psql(
  database,
  `CREATE TABLE takeovers (room bytea, ms_left numeric, was_released boolean);
   CREATE FUNCTION note() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
     INSERT INTO takeovers
       VALUES (OLD.name, OLD.lease_ends - extract(epoch FROM clock_timestamp()) * 1000, OLD.lease_ends = 0);
     RETURN NULL;
   END $$;
   CREATE TRIGGER note AFTER UPDATE ON rooms FOR EACH ROW WHEN (OLD.holder_key <> NEW.holder_key) EXECUTE FUNCTION note()`,
);

function signUp(username: string): Promise<string> {
  const password = 'Pull-together-2';
  spawnSync(builtProgram, ['user', 'add', username, '--database', database], { env: {}, input: password });
  return submit(`${site}/login`, { username, password });
}

const get = async (url: string, cookie = cookies.ada): Promise<string> =>
  (await fetch(url, { headers: { cookie } })).text();

async function post(base: string, path: string, fields: Record<string, string>, cookie = cookies.ada): Promise<number> {
  const { token } = JSON.parse(await get(`${base}/api/me`, cookie)) as { token: string };
  const body = new URLSearchParams({ ...fields, token });
  return (await fetch(`${base}/${path}`, { method: 'POST', body, headers: { cookie }, redirect: 'manual' })).status;
}

function ownerOf(room: string): ClusterNode {
  const holder = psql(database, `SELECT encode(holder_address, 'escape') FROM rooms WHERE name = '${room}'`);
  return nodes.find(({ address }) => address === holder) ?? assert.fail(`no node is at "${holder}"`);
}

const otherThan = (node: ClusterNode): ClusterNode => nodes.find((each) => each !== node) ?? assert.fail();

/** Without the page's patience: it stays until it is closed. */
async function bareSocket(node: ClusterNode, room: string, cookie: string) {
  const socket = new WebSocket(socketAddress(node.site, room), { headers: { cookie } });
  const closeCode = new Promise<number>((resolve) => {
    socket.onclose = ({ code }) => {
      resolve(code);
    };
  });
  const heard: Buffer[] = [];
  socket.binaryType = 'arraybuffer';
  socket.addEventListener('message', ({ data }) => heard.push(Buffer.from(data as ArrayBuffer)));
  await once(socket, 'message');
  return { socket, closeCode, heard };
}

async function enter(t: TestContext, room: string, cookie: string, base = site): Promise<CursorsPlayer> {
  const player = new CursorsPlayer(base, room, cookie);
  t.after(() => {
    player.leave();
  });
  await until('a player is in the room', () => player.isLive);
  return player;
}

/** In a new room, through nginx, which gives each the next node: Ada's becomes the owner, and Bob's relays to it. */
async function meet(t: TestContext, room: string) {
  assert.equal(await post(site, 'api/cursors/rooms', { name: room }), 201);
  const ada = await enter(t, room, cookies.ada);
  const bob = await enter(t, room, cookies.bob);
  const owner = ownerOf(room);
  const relayed = await Promise.all(nodes.map((node) => node.metric('relayed_players')));
  assert.deepEqual(relayed.toSorted(), [0, 0, 1]);
  assert.equal(await owner.metric('players'), 2);
  return { room, ada, bob, owner };
}

type Meeting = Awaited<ReturnType<typeof meet>>;

/** Draws the block steadily to the right from now on, so that its place tells the time. */
async function haul(player: CursorsPlayer, forMs: number): Promise<void> {
  const { x, y } = player.block;
  const startMs = performance.now();
  player.drag({ x: x + 85, y }, () => ({ x: x + 320 + 0.04 * (performance.now() - startMs), y }));
  await setTimeout(forMs);
  assert.ok(player.block.x > x + 0.01 * forMs, 'the block has hardly moved');
}

/** For longer than may be lost, or a room that was never saved would pass. */
const playOn = ({ ada }: Meeting): Promise<void> => haul(ada, maxLossMs + 700);

/** Waits until both are back, and gives how long that took from `sinceMs` and how much of their play was undone. */
async function recovery(t: TestContext, { ada, bob }: Meeting, sinceMs: number) {
  const isBack = (player: CursorsPlayer) => player.isLive && (player.stays.at(-1)?.firstHeardMs ?? 0) > sinceMs;
  await until('both are back', () => [ada, bob].every((player) => isBack(player) && player.status.cursors >= 2));
  const pauseMs = Math.max(...[ada, bob].map(({ stays }) => stays.at(-1)?.firstHeardMs ?? Infinity)) - sinceMs;
  const before = ada.stays[0] ?? assert.fail();
  const undoneFromMs = before.sightings.find(({ x }) => x > ada.block.x + 1)?.atMs ?? Infinity;
  const lossMs = Math.max(before.lastHeardMs - undoneFromMs, 0);
  t.diagnostic(`play resumed after ${pauseMs.toFixed(0)} ms, and ${lossMs.toFixed(0)} ms of it were lost`);
  assert.ok(pauseMs <= maxPauseMs && lossMs <= maxLossMs);
  return { pauseMs, lossMs };
}

describe('several nodes', { timeout: 2 * patience.timeout }, () => {
  beforeEach(async () => {
    await Promise.all(nodes.map((node) => node.start()));
    for (const node of nodes) {
      await until(
        'a node is idle',
        async () => (await node.metric('rooms')) + (await node.metric('relayed_players')) === 0,
      );
    }
  });

  afterEach(() => {
    assert.equal(psql(database, 'SELECT * FROM takeovers WHERE ms_left > 1'), '', 'a running lease was taken');
  });

  test('nginx leads to HTTPS, passes on large uploads, and shows neither metrics nor the way between nodes', async () => {
    assert.equal((await fetch(`${plainSite}/park`, { redirect: 'manual' })).headers.get('Location'), `${site}/park`);
    const upload = await fetch(`${site}/api/library`, { method: 'POST', body: new Uint8Array(3_000_000) });
    assert.match(await upload.text(), /You are signed out/);
    const { token } = JSON.parse(await get(`${site}/api/me`)) as { token: string };
    const body = 'x'.repeat(6_000_000);
    const saves = `${site}/api/saves?account=ada&token=${token}`;
    assert.equal((await fetch(saves, { method: 'POST', body, headers: { cookie: cookies.ada } })).status, 200);
    assert.ok((await get(`${site}/api/saves`)).includes(body));
    for (const path of ['metrics', 'api/cursors/relay']) assert.equal(await httpStatus(`${site}/${path}`), 404);
  });

  test('two players who land on different nodes solve a level together', async (t) => {
    const { ada, bob, owner } = await meet(t, 'together');
    await until('both have cursors', () => ada.status.cursors === 2);
    bob.client.proposeLevel(2);
    await until('Ada is asked', () => ada.status.vote);
    ada.client.vote(true);
    await until('the level changes', () => ada.status.level === 2 && bob.status.level === 2);

    let aim = ada.block;
    ada.drag({ x: aim.x, y: aim.y - 85 }, () => ({ x: aim.x, y: aim.y - 85 }));
    bob.drag({ x: aim.x, y: aim.y + 85 }, () => ({ x: aim.x, y: aim.y + 85 }));
    aim = { x: 4820, y: 5455 };
    await until('the block is below the wall', () => ada.block.y > 5190);
    aim = { x: 5385, y: 5320 };
    await until('the block is past the wall', () => ada.block.x > 5140);
    aim = { x: 5745, y: 4520 };
    await until('both see the level complete', () => ada.status.isComplete && bob.status.isComplete);
    assert.ok((await owner.metric('tick_lateness_seconds_count')) > 30);
  });

  test('players on every node are told while their room is not being saved', async (t) => {
    const { ada, bob } = await meet(t, 'unsaved');
    psql(
      database,
      `CREATE FUNCTION fail() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE disk_full; END $$;
       CREATE TRIGGER fail BEFORE UPDATE OF save ON rooms EXECUTE FUNCTION fail()`,
    );
    ada.client.setWrapping(true);
    await until('both are told', () => ada.status.isUnsaved && bob.status.isUnsaved);
    psql(database, 'DROP TRIGGER fail ON rooms');
    await until('the notice goes', () => !ada.status.isUnsaved && !bob.status.isUnsaved);
  });

  test('every lobby counts the players, and lets a room be deleted only while it is empty', async (t) => {
    const { room, ada, bob, owner } = await meet(t, 'counted');
    const everyLobbyShows = async (entry: RegExp): Promise<void> => {
      for (const node of nodes)
        await until(entry.source, async () => entry.test(await get(`${node.site}/api/cursors/rooms`)));
    };
    const remove = (node: ClusterNode) => post(node.site, 'api/cursors/rooms/delete', { name: room });
    for (const node of nodes) assert.equal(await remove(node), 409);
    await everyLobbyShows(/"canDelete":false[^}]*"counted","players":2/);
    for (const player of [ada, bob]) player.leave();
    await everyLobbyShows(/"canDelete":true[^}]*"counted","players":0/);
    assert.equal(await remove(otherThan(owner)), 200);
  });

  test('a relayed player is held to the same rules, and an outsider cannot relay', async (t) => {
    const ada = await enter(t, 'main', cookies.ada);
    const owner = ownerOf('main');
    const relay = otherThan(owner);

    const flooder = await bareSocket(relay, 'main', cookies.ada);
    assert.equal(await until('Ada is told', () => ada.refusalCode), closeCodes.takenOver);
    await enter(t, 'main', cookies.bob, owner.site);
    for (let count = 0; count < 3000; ++count) flooder.socket.send(release);
    assert.equal(await flooder.closeCode, closeCodes.misbehaved);
    const dropped = await Promise.all(nodes.map((node) => node.metric('dropped_clients_total{reason="abusive"}')));
    assert.ok(dropped.includes(1));

    const cookie = await signUp('dee');
    const leaver = await bareSocket(relay, 'main', cookie);
    const hash = psql(database, `SELECT encode(token_hash, 'escape') FROM sign_ins ORDER BY account DESC LIMIT 1`);
    const unsealed = await fetch(`${owner.site}/api/cursors/relay?room=main&version=1&sign_in=${hash}`, {
      headers: { cookie },
    });
    assert.equal(unsealed.status, 401);
    await post(site, 'logout', {}, cookie);
    assert.equal(await leaver.closeCode, closeCodes.signedOut);
  });

  test('what passes between nodes can be neither read, replayed nor forged', async (t) => {
    const room = 'overheard';
    const tapAddress = `${spareHost}:18081`;
    const owner = new ClusterNode(spareHost, database, ['--node-address', tapAddress]);
    const tap = await startWiretap(t, tapAddress, owner.address);
    await owner.start();
    t.after(() => exitStatusAfter(owner.child, 'SIGTERM'));
    assert.equal(await post(site, 'api/cursors/rooms', { name: room }), 201);
    await enter(t, room, cookies.ada, owner.site);
    const cookie = await signUp('evangeline');
    const hash = psql(database, `SELECT encode(token_hash, 'escape') FROM sign_ins ORDER BY account DESC LIMIT 1`);

    const relay = otherThan(owner);
    async function relayed() {
      const player = await bareSocket(relay, room, cookie);
      const recording = tap.recordings.at(-1) ?? assert.fail('nothing was relayed');
      const chunks = recording.sent.length;
      player.socket.send(release);
      await until('a move has crossed', () => recording.sent.length > chunks);
      const [move, snapshot] = [recording.sent.at(-1), recording.received.at(-1)];
      return { ...player, recording, move: move ?? assert.fail(), snapshot: snapshot ?? assert.fail() };
    }

    const first = await relayed();
    await until('the player has heard their name', () => first.heard.some((bytes) => bytes.includes('evangeline')));
    const overheard = Buffer.concat([...first.recording.sent, ...first.recording.received]);
    for (const secret of [
      room,
      hash,
      'evangeline',
      cookie.slice(-20),
      ...first.heard.filter(({ length }) => length > 8),
    ])
      assert.ok(!overheard.includes(secret), `${secret.toString()} is in the clear`);

    const handshake = first.recording.sent.findLast((chunk) => chunk.includes('GET /')) ?? assert.fail();
    for (const node of [owner, relay]) {
      const replay = dial(node.address);
      replay.write(handshake);
      assert.match(String(await once(replay, 'data')), /^HTTP\/1.1 403/);
      replay.destroy();
    }
    assert.equal(await owner.metric('players'), 2);

    tap.insert('sent', first.move);
    assert.equal(await first.closeCode, closeCodes.tryAgainLater);
    const signedOutFrame = Uint8Array.of(0x88, 2, closeCodes.signedOut >> 8, closeCodes.signedOut & 0xff);
    for (const forgery of [first.snapshot, signedOutFrame]) {
      const { closeCode } = await relayed();
      tap.insert('received', forgery);
      assert.equal(await closeCode, closeCodes.tryAgainLater);
    }
  });

  test('after kill -9 of the owner, play resumes on another node', async (t) => {
    const meeting = await meet(t, 'killed');
    await playOn(meeting);
    const killedMs = performance.now();
    await exitStatusAfter(meeting.owner.child, 'SIGKILL');
    await recovery(t, meeting, killedMs);
    assert.notEqual(ownerOf(meeting.room), meeting.owner);
  });

  test('a frozen owner loses the room, and neither plays on nor saves when it is continued', async (t) => {
    const meeting = await meet(t, 'frozen');
    const { room, ada, bob, owner } = meeting;
    const witness = await bareSocket(owner, room, cookies.cyd);
    await playOn(meeting);
    owner.child.kill('SIGSTOP');
    t.after(() => owner.child.kill('SIGCONT'));
    await recovery(t, meeting, performance.now());

    // The old owner's last save is of level 1.
    const savedLevel = () => psql(database, `SELECT level FROM rooms WHERE name = '${room}'`);
    ada.client.proposeLevel(3);
    await until('Bob is asked', () => bob.status.vote);
    bob.client.vote(true);
    await until('the new level is saved', () => savedLevel() === '3');

    let staleMessages = 0;
    witness.socket.onmessage = () => ++staleMessages;
    const stays = ada.stays.length + bob.stays.length;
    owner.child.kill('SIGCONT');
    assert.equal(await witness.closeCode, closeCodes.tryAgainLater);
    assert.ok(staleMessages <= 1, 'it did more than finish the tick that it was stopped in');
    await setTimeout(1000);
    assert.deepEqual([await owner.metric('rooms'), await owner.metric('lost_leases_total')], [0, 1]);
    assert.equal(savedLevel(), '3');
    assert.ok(ada.isLive && bob.isLive && ada.stays.length + bob.stays.length === stays, 'a player was disturbed');
  });

  test('SIGTERM saves the room and hands it over without waiting for its lease', async (t) => {
    const meeting = await meet(t, 'handed-over');
    await haul(meeting.ada, 1800);
    const stoppedMs = performance.now();
    assert.equal(await exitStatusAfter(meeting.owner.child, 'SIGTERM'), 0);
    assert.equal((await recovery(t, meeting, stoppedMs)).lossMs, 0);
    assert.equal(psql(database, `SELECT bool_and(was_released) FROM takeovers WHERE room = '${meeting.room}'`), 't');
  });

  test('while the database is away the rest is served, and play resumes when it is back', async (t) => {
    const meeting = await meet(t, 'restarted');
    await playOn(meeting);
    await postgres.stop();
    const stoppedMs = performance.now();
    let startedMs;
    try {
      await until('the room stops', () => !meeting.ada.isLive && !meeting.bob.isLive);
      assert.ok((meeting.ada.stays[0]?.lastHeardMs ?? Infinity) < stoppedMs + 4000, 'it outlived its lease');
      for (const path of ['healthz', 'park', 'cursors/practice'])
        assert.equal(await httpStatus(`${site}/${path}`), 200);
      for (const node of nodes) assert.equal(await httpStatus(`${node.site}/readyz`), 503);
      for (const path of ['cursors', 'api/me'])
        assert.match(await get(`${site}/${path}`), /Online play is unavailable/);
      const latecomer = run(builtProgram, ['serve', '--port', '0', '--database', database]);
      assert.equal(latecomer.status, 1);
      assert.match(latecomer.stderr, /PostgreSQL/);
    } finally {
      startedMs = performance.now();
      await postgres.start();
    }
    await recovery(t, meeting, startedMs);
    await Promise.all(
      nodes.map((node) => until('a node is ready again', async () => (await node.metric('ready')) === 1)),
    );
  });
});
