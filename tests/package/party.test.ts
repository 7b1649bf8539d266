// The server's own party, as its host sees it: the link and the QR code, a crash and a clean stop.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { describe, test, type TestContext } from 'node:test';
import jsQR from 'jsqr';
import { askParty, enterParty, joinParty, playRound } from './party-guest.ts';
import { builtProgram, exitStatusAfter, patience, serve, start, temporaryFolder, until } from './program.ts';

const noSuchRoomCode = 4003;
const blackOnWhite = '\x1b[38;5;16;48;5;231m';

/** What a camera reads. All is dark but for the paper that the lines ask for, as in most terminals. */
function scan(lines: string[]): string | undefined {
  const [scale, border] = [4, 2];
  const rows = lines.filter((line) => line.startsWith(blackOnWhite)).map((line) => line.replace(/[^ ▀▄█]/g, ''));
  const side = scale * 2 * (rows.length + border);
  const pixels = new Uint8ClampedArray(4 * side * side);
  for (let pixel = 0; pixel < side * side; ++pixel) {
    const [x, y] = [Math.floor((pixel % side) / scale) - border, Math.floor(pixel / side / scale) - border];
    const character = rows[y >> 1]?.[x] ?? '█';
    if ((y % 2 === 0 ? ' ▄' : ' ▀').includes(character)) pixels.fill(255, 4 * pixel, 4 * pixel + 4);
  }
  return jsQR.default(pixels, side, side, { inversionAttempts: 'dontInvert' })?.data;
}

async function announcement(t: TestContext, args: string[]): Promise<string[]> {
  const { child, firstLine, laterLines } = await start(t, builtProgram, ['serve', '--port', '0', ...args]);
  child.kill();
  const lines = [firstLine];
  for await (const line of laterLines) lines.push(line);
  return lines;
}

const linkIn = (lines: string[]): string => /Join the party at (\S+)/.exec(lines.join('\n'))?.[1] ?? assert.fail();

async function host(t: TestContext, data: string) {
  const server = await serve(t, builtProgram, ['--party', '--data', data]);
  return { ...server, link: (JSON.parse(server.firstLine) as { party: string }).party };
}

const joinStatus = async (origin: string, code: string): Promise<number> =>
  (await askParty(origin, 'join', { code, name: 'Cyd' })).status;

describe("the server's own party", patience, () => {
  test('is announced with a link, a QR code of it and a code to say aloud, even into a pipe', async (t) => {
    const lines = await announcement(t, ['--party']);
    const link = linkIn(lines);
    assert.match(link, /^http:\/\/localhost:[1-9]\d*\/party#\d{9}$/);
    assert.equal(scan(lines), link);
    assert.ok(lines.join('\n').includes(link.slice(-9).replace(/\d{3}(?=\d)/g, '$& ')));
    assert.match(lines.join('\n'), /only on this machine[^]*--host 0\.0\.0\.0/i);
  });

  test('is announced at the public address, if there is one', async (t) => {
    const lines = await announcement(t, ['--party', '--public-url', 'https://example.org/games']);
    assert.match(linkIn(lines), /^https:\/\/example\.org\/games\/party#\d{9}$/);
    assert.equal(scan(lines), linkIn(lines));
    assert.doesNotMatch(lines.join('\n'), /only on this machine/);
  });

  test('is only suggested without --party', async (t) => {
    const text = (await announcement(t, [])).join('\n');
    assert.match(text, /--party/);
    assert.doesNotMatch(text, /party#|█/);
    assert.doesNotMatch((await announcement(t, ['--json'])).join('\n'), /party/);
  });

  test('with --json, has its link in the only line, and the link lets a guest in', async (t) => {
    const { child, link, url, origin, laterLines } = await host(t, temporaryFolder());
    assert.ok(link.startsWith(`${url}party#`), link);
    assert.equal((await fetch(link)).status, 200);
    const ada = await enterParty(t, origin, await joinParty(origin, link, 'Ada'));
    assert.equal(ada.state?.leader, ada.id);
    child.kill();
    for await (const line of laterLines) assert.fail(line);
  });

  test('outlasts kill -9 with its link, its leader and its points', async (t) => {
    const data = temporaryFolder();
    const { child, link, url, origin } = await host(t, data);
    const [adasSeat, bobsSeat] = [await joinParty(origin, link, 'Ada'), await joinParty(origin, link, 'Bob')];
    const [ada, bob] = [await enterParty(t, origin, adasSeat), await enterParty(t, origin, bobsSeat)];
    await playRound(ada, bob);
    const database = new DatabaseSync(join(data, 'tinkeryard.db'), { readOnly: true, timeout: 5000 });
    const scored = database.prepare(
      "SELECT 1 FROM rooms WHERE instr(save, CAST('Scored' AS BLOB)) AND length(save) < 500",
    );
    await until('the result is saved, without its round', () => scored.get());
    database.close();
    await exitStatusAfter(child, 'SIGKILL');

    const next = await host(t, data);
    assert.equal(next.link, link.replace(url, next.url), 'more than the free port has changed');
    const bobAgain = await enterParty(t, next.origin, bobsSeat);
    const adaAgain = await enterParty(t, next.origin, adasSeat);
    assert.deepEqual([adaAgain.id, bobAgain.id, adaAgain.state?.leader], [ada.id, bob.id, ada.id]);
    assert.deepEqual(adaAgain.points, { Bob: 10, Ada: 0 });
  });

  test('ends with a clean stop, and its guests are told', async (t) => {
    const data = temporaryFolder();
    const { child, link, origin } = await host(t, data);
    const ada = await enterParty(t, origin, await joinParty(origin, link, 'Ada'));
    assert.equal(await exitStatusAfter(child, 'SIGINT'), 0);
    assert.equal(await until('Ada is disconnected', () => ada.closeCode), noSuchRoomCode);

    const next = await host(t, data);
    assert.deepEqual([await joinStatus(next.origin, link), await joinStatus(next.origin, next.link)], [404, 200]);
  });

  test('ends when a killed server comes back without --party', async (t) => {
    const data = temporaryFolder();
    const { child, link } = await host(t, data);
    await exitStatusAfter(child, 'SIGKILL');
    assert.equal(await joinStatus((await serve(t, builtProgram, ['--data', data])).origin, link), 404);
  });
});
