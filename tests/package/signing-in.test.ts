// Groups of ordinary players, and what their host is told.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { Agent, get, type IncomingMessage } from 'node:http';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { test } from 'node:test';
import { builtProgram, patience, serve, temporaryFolder } from './program.ts';
import { sendForm, submit } from './visitor.ts';

const password = 'Pull-together-2';
const folder = temporaryFolder();

function user(data: string, ...args: string[]) {
  return spawnSync(builtProgram, ['user', ...args, '--data', data], { env: {}, input: password, encoding: 'utf8' });
}

/** `pupil0` and on, all with one password. Adding each by command would take most of the test's time. */
function addPupils(data: string, count: number): void {
  assert.equal(user(data, 'add', 'teacher').status, 0);
  const database = new DatabaseSync(join(data, 'tinkeryard.db'));
  const copy = database.prepare(
    'INSERT INTO accounts (name, display_name, colour, password_hash, created) ' +
      "SELECT :name, :name, colour, password_hash, created FROM accounts WHERE name = 'teacher'",
  );
  for (let pupil = 0; pupil < count; ++pupil) copy.run({ name: `pupil${String(pupil)}` });
  database.close();
}

async function statusOf(url: string, agent: Agent): Promise<number | undefined> {
  const [response] = (await once(get(url, { agent, headers: { 'accept-encoding': 'gzip' } }), 'response')) as [
    IncomingMessage,
  ];
  await once(response.resume(), 'end');
  return response.statusCode;
}

test('100 people behind one address all load a game and sign in at once', patience, async (t) => {
  const data = join(folder, 'school');
  addPupils(data, 100);
  const { origin } = await serve(t, builtProgram, ['--data', data]);
  const files = new Set((await (await fetch(`${origin}/park`)).text()).match(/assets\/[\w./-]+/g));
  assert.ok(files.size >= 6);

  const arrive = async (_: unknown, pupil: number): Promise<void> => {
    const browser = new Agent({ keepAlive: true, maxSockets: 6 });
    t.after(() => {
      browser.destroy();
    });
    const statuses = await Promise.all([...files].map((file) => statusOf(`${origin}/${file}`, browser)));
    assert.deepEqual(new Set(statuses), new Set([200]));
    const username = `pupil${String(pupil)}`;
    if (pupil % 20 === 0) assert.equal(await submit(`${origin}/login`, { username, password: 'a typo' }), '');
    assert.ok(await submit(`${origin}/login`, { username, password }), username);
  };
  await Promise.all(Array.from({ length: 100 }, arrive));
});

test('the log names a lockout and the first refusal of each kind, and the list shows it', patience, async (t) => {
  const data = join(folder, 'guessed');
  user(data, 'add', 'Ada');
  const { origin, log, child } = await serve(t, builtProgram, ['--data', data]);
  const lines: string[] = [];
  log.on('line', (line) => lines.push(line));

  // The count starts again if the minute turns meanwhile.
  for (let refusals = 0; refusals < 2;) {
    if ((await sendForm(`${origin}/login`, { username: 'ada', password: 'a guess' })).status === 429) ++refusals;
  }
  for (let tries = 0; tries < 2; ++tries) await fetch(origin, { headers: { padding: 'x'.repeat(20_000) } });
  child.kill();
  await once(log, 'close');

  for (const wanted of [/Ada is locked until .* from 127\.0\.0\.1/, /--trusted-proxy/, /--max-header-bytes/])
    assert.equal(lines.filter((line) => wanted.test(line)).length, 1, lines.join('\n'));
  assert.match(user(data, 'list').stdout, /\nAda +until \d{4}-\S+Z, in browsers that have not signed in before\n$/);
  assert.match(user(data, 'list', '--json').stdout, /"lockouts": \[\s*\{\s*"name": "Ada"/);
});

test('names that an earlier release let through are told apart when the server starts', patience, async (t) => {
  const data = join(folder, 'twins');
  addPupils(data, 2);
  const database = new DatabaseSync(join(data, 'tinkeryard.db'));
  database.exec("UPDATE accounts SET display_name = iif(name = 'pupil0', 'Teacher', '\u200b') WHERE id > 1");
  database.close();
  await serve(t, builtProgram, ['--data', data]);
  assert.match(user(data, 'list').stdout, /never +Teacher \(2\)\n.*never +pupil1\n.*never +teacher\n/);
  assert.match(user(data, 'add', 'sam', '--display-name', 'TEACHER').stdout, /shown as "TEACHER \(3\)"/);
  assert.match(user(data, 'add', 'zoe', '--display-name', '\u200b').stderr, /invisible .* U\+200B/);
});
