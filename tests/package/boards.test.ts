// Leaderboards and the library as an operator has them: the real site's levels, and the commands beside a server.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { describe, test, type TestContext } from 'node:test';
import { builtProgram, checkout, patience, run, serve, temporaryFolder } from './program.ts';
import { fixture, skittlesNamed } from './submissions.ts';
import { submit } from './visitor.ts';

describe('leaderboards and the library', patience, () => {
  const folder = temporaryFolder();
  let folders = 0;

  /** A server under a sub-path, with Ada signed in. */
  async function host(t: TestContext) {
    const data = join(folder, String(++folders));
    const command = (...args: string[]) => run(builtProgram, [...args, '--data', data]);
    const { origin } = await serve(t, builtProgram, ['--data', data, '--public-url', 'http://example.org/games']);
    const invitation = command('user', 'invite').stdout.trim().replace('http://example.org', origin);
    const cookie = await submit(invitation, { username: 'ada', display_name: 'Ada L', password: 'Pull-together-2' });
    const get = (path: string) => fetch(`${origin}/games/api/${path}`, { headers: { cookie } });
    const { token } = (await (await get('me')).json()) as { token: string };
    const post = (path: string, body: Buffer, subject = '') =>
      fetch(`${origin}/games/api/${path}?${new URLSearchParams({ token, subject }).toString()}`, {
        method: 'POST',
        headers: { cookie },
        body: new Uint8Array(body),
      });
    return { command, data, get, post };
  }

  test("what `park solve` writes for one of the site's levels is its par, and ranks nobody", async (t) => {
    const { command, post } = await host(t);
    const level = join(checkout, 'content/park/levels/courtyard.json');
    const subject = `park/level/${(JSON.parse(readFileSync(level, 'utf8')) as { id: string }).id}`;
    const replay = join(folder, 'solved.replay');
    const solved = run(builtProgram, ['park', 'solve', level, '--output', replay, '--json']);
    const { score } = JSON.parse(solved.stdout) as { score: number };
    const reply = await post('boards/runs', readFileSync(replay), subject);
    assert.equal(reply.status, 409);
    assert.match(await reply.text(), /solver's own run/);
    assert.match(
      command('board', 'list', subject).stdout,
      new RegExp(`no entries[^]*\\nPar[^]*\\n1 +${score} +\\d+\\n$`),
    );
  });

  test("a win of one of RC's challenges is ranked, and the operator can strike it off for good", async (t) => {
    const { command, get, post } = await host(t);
    const send = () => post('boards/runs', fixture('rc/treasure.replay'), 'rc/treasure');
    assert.match(await (await send()).text(), /"rank":1/);

    assert.match(command('board', 'list', 'rc/treasure').stdout, /\n1 +1 +1 +\d+ +\d+ +"ada" +"Ada L"\n$/);
    assert.equal((await get('boards/ghost?entry=1')).status, 200);
    assert.equal(command('board', 'strike', '1').status, 0);
    assert.equal((await get('boards/ghost?entry=1')).status, 404);
    assert.match(command('board', 'strike', '1').stderr, /No entry has the number 1/);
    assert.equal((await send()).status, 409);
    assert.match(command('board', 'list', 'rc/treasure').stdout, /not ranked[^]*\n1 +1 +"struck"/);
  });

  test("a map's name cannot steer the operator's terminal, and the operator can remove the map", async (t) => {
    const { command, data, get, post } = await host(t);
    const name = '<b>\u001b[2J\u009b\n%s';
    assert.equal((await post('library', skittlesNamed(name))).status, 422);
    // An earlier release took such names.
    assert.equal((await post('library', skittlesNamed('Skittles'))).status, 201);
    const database = new DatabaseSync(join(data, 'tinkeryard.db'), { timeout: 5000 });
    database.prepare('UPDATE maps SET name = ?').run(name);
    database.close();

    const [table, json] = [command('map', 'list').stdout, command('map', 'list', '--json').stdout];
    assert.match(table, /\n1 +"\d{4}-\S+Z" +1 +"ada" +"park" +"<b>\ufffd\[2J\ufffd\ufffd%s"\n$/);
    assert.match(json, /^[ -~\n]*$/);
    assert.equal((JSON.parse(json) as { maps: { name: string }[] }).maps[0]?.name, name);

    assert.match(command('map', 'remove', '1').stderr, /^This deletes the map "[ -~\ufffd]+" by ada, and the \d entr/);
    assert.equal((await get('library/map?id=1')).status, 404);
    assert.equal(command('map', 'remove', '1').status, 1);
  });

  test("the checker's command is not advertised", () => {
    assert.doesNotMatch(run(builtProgram, ['--help']).stdout, /check-submission/);
  });
});
