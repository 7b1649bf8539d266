// A host's ordinary mistakes with the SQLite database.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { copyFileSync, existsSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, test, type TestContext } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { builtProgram, exitStatusAfter, patience, serve, start, temporaryFolder } from './program.ts';
import { roomMaker } from './visitor.ts';

const password = 'Pull-together-2';

const tinkeryard = (data: string, ...args: string[]) =>
  spawnSync(builtProgram, [...args, '--data', data], {
    env: {},
    input: password,
    encoding: 'utf8',
    ...patience,
  });

function usersIn(data: string) {
  const { stdout, stderr, status } = tinkeryard(data, 'user', 'list', '--json');
  assert.equal(status, 0, stderr);
  return JSON.parse(stdout).users.map(({ name }) => name);
}

describe('the database', patience, () => {
  const folder = temporaryFolder();

  /** Ada is in the backup, and Bob only in the log that the crash leaves. */
  async function crashAfterBackup(t: TestContext, name: string) {
    const [data, backup] = [join(folder, name), join(folder, `${name}.db`)];
    const { child } = await serve(t, builtProgram, ['--data', data]);
    tinkeryard(data, 'user', 'add', 'ada');
    assert.equal(tinkeryard(data, 'backup', backup).status, 0);
    tinkeryard(data, 'user', 'add', 'bob');
    assert.match(tinkeryard(data, 'restore', backup).stderr, /another server is using/);
    await exitStatusAfter(child, 'SIGKILL');
    return { data, backup };
  }

  test('is made only by serve, user add and restore, which say so', async (t) => {
    const data = join(folder, 'mistyped');
    const backup = join(folder, 'first.db');
    for (const command of [
      ['user', 'invite'],
      ['user', 'list'],
      ['map', 'list'],
      ['backup', backup],
    ]) {
      const { status, stdout, stderr } = tinkeryard(data, ...command);
      assert.deepEqual([status, stdout, existsSync(data)], [1, '', false], stderr);
      assert.match(stderr, /mistyped\/tinkeryard\.db.*there is no database/);
    }
    assert.match(tinkeryard(data, 'user', 'add', 'ada').stderr, /Made a new database, .*mistyped/);
    assert.equal(tinkeryard(data, 'user', 'add', 'bob').stderr, '');
    tinkeryard(data, 'backup', backup);
    assert.match(tinkeryard(join(folder, 'moved'), 'restore', backup).stdout, /Made a new database, .*moved/);
    assert.deepEqual(usersIn(join(folder, 'moved')), ['ada', 'bob']);

    const merged = ['-c', 'exec "$0" serve --port 0 --data "$1" 2>&1', builtProgram, join(folder, 'served')];
    assert.match((await start(t, '/bin/sh', merged)).firstLine, /Made a new database, .*served/);
  });

  test('is restored after a crash, and what that replaces can be restored in turn', async (t) => {
    const { data, backup } = await crashAfterBackup(t, 'restored');
    const [, kept] = /is kept as (.*)\.$/m.exec(tinkeryard(data, 'restore', backup).stdout);
    assert.deepEqual(usersIn(data), ['ada']);
    assert.equal(tinkeryard(data, 'restore', kept).status, 0);
    assert.deepEqual(usersIn(data), ['ada', 'bob']);
  });

  test('is not corrupted by a backup that is copied over it after a crash', async (t) => {
    const { data, backup } = await crashAfterBackup(t, 'copied');
    copyFileSync(backup, join(data, 'tinkeryard.db'));
    assert.deepEqual(usersIn(data), ['ada']);
  });

  test('that is copied over or emptied under the server takes nothing more, and is not corrupted', async (t) => {
    const [data, copy] = [join(folder, 'overwritten'), join(folder, 'made-with-cp.db')];
    const file = join(data, 'tinkeryard.db');
    tinkeryard(data, 'user', 'add', 'ada');
    copyFileSync(file, copy);
    async function underTheServer(mistake: () => void, signal: NodeJS.Signals) {
      tinkeryard(data, 'user', 'add', 'bob');
      const { child, origin } = await serve(t, builtProgram, ['--data', data]);
      tinkeryard(data, 'user', 'add', 'cyd');
      const makeRoom = await roomMaker(origin, 'ada', password);
      mistake();
      assert.equal(await makeRoom(), 503);
      while ((await fetch(`${origin}/readyz`)).status !== 503) await setTimeout(100);
      await exitStatusAfter(child, signal);
    }

    for (const signal of ['SIGTERM', 'SIGKILL'] as const) {
      await underTheServer(() => copyFileSync(copy, file), signal);
      assert.deepEqual(usersIn(data), ['ada']);
    }
    await underTheServer(() => truncateSync(file), 'SIGTERM');
    assert.match(tinkeryard(data, 'serve', '--port', '0').stderr, /has been emptied/);
  });

  test('is not served as part of the site', () => {
    const site = temporaryFolder();
    writeFileSync(join(site, 'index.html'), '');
    const { status, stderr } = tinkeryard(join(site, 'data'), 'serve', '--port', '0', '--site', site);
    assert.equal(status, 1);
    assert.match(stderr, /data folder .* is inside the site/);
  });

  test('loses an account to a terminal only after a yes, and to a script at once', () => {
    const data = join(folder, 'asked');
    for (const name of ['ada', 'bob']) tinkeryard(data, 'user', 'add', name);
    const answer = (input: string) =>
      spawnSync('/usr/bin/script', ['-qec', '"$PROGRAM" user remove ada', '/dev/null'], {
        env: { PROGRAM: builtProgram, TINKERYARD_DATA: data },
        input,
        encoding: 'utf8',
      });
    const refused = answer('\n');
    assert.match(
      refused.stdout,
      /deletes the account ada, its 0 leaderboard entries and its 0 published maps\.\s+.*\[y\/N\]/,
    );
    assert.deepEqual([refused.status, usersIn(data)], [1, ['ada', 'bob']]);
    assert.deepEqual([answer('y\n').status, usersIn(data)], [0, ['bob']]);
    assert.deepEqual([tinkeryard(data, 'user', 'remove', 'bob').stdout, usersIn(data)], ['Removed bob.\n', []]);
  });

  test('is rescued when its folder is deleted under the server, which stops being ready', async (t) => {
    const data = join(folder, 'deleted');
    const { child, origin, log } = await serve(t, builtProgram, ['--data', data]);
    let logged = '';
    log.on('line', (line) => (logged += `${line}\n`));
    tinkeryard(data, 'user', 'add', 'ada');
    rmSync(data, { recursive: true });
    while ((await fetch(`${origin}/readyz`)).status !== 503 || !logged.includes('tinkeryard restore'))
      await setTimeout(100);
    await exitStatusAfter(child, 'SIGTERM');

    const [command, rest] = /tinkeryard( restore .*)/.exec(logged);
    assert.ok(tinkeryard(data, 'serve', '--port', '0').stderr.includes(command));
    assert.ok(tinkeryard(data, 'user', 'list').stderr.includes(command));
    assert.equal(spawnSync('/bin/sh', ['-c', `"$0"${rest}`, builtProgram], { env: {} }).status, 0);
    assert.deepEqual(usersIn(data), ['ada']);
  });
});
