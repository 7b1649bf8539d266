// What only a whole process shows: its output, exit status, config file, signals and file descriptors.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { describe, test } from 'node:test';
import { builtProgram, exitStatusAfter, patience, run, serve, start, temporaryFolder } from './program.ts';

describe('the command line', patience, () => {
  const folder = temporaryFolder();

  function configFile(text: string | Buffer): string {
    const file = join(folder, 'tinkeryard.toml');
    writeFileSync(file, text);
    return file;
  }

  function assertFails(args: string[], message: RegExp, env: NodeJS.ProcessEnv = {}): void {
    const { status, stdout, stderr } = run(builtProgram, args, env);
    assert.ok(status === 1 || status === 2, `${args.join(' ')} exited with ${String(status)}`);
    assert.equal(stdout, '');
    assert.match(stderr, /^tinkeryard: .+\n$/);
    assert.match(stderr, message);
  }

  test('prints its version and its help', () => {
    assert.match(run(builtProgram, ['--version']).stdout, /^tinkeryard \d+\.\d+\.\d+\n$/);
    const help = run(builtProgram, ['serve', '--help']);
    assert.equal(help.status, 0);
    assert.match(help.stdout, /--public-url/);
  });

  for (const signal of ['SIGINT', 'SIGTERM'] as const) {
    test(`announces its address, and exits with 0 on ${signal}`, async (t) => {
      const { child, firstLine } = await start(t, builtProgram, ['serve', '--port', '0']);
      assert.match(firstLine, /^Tinkeryard is at http:\/\/localhost:[1-9]\d*\/$/);
      assert.equal(await exitStatusAfter(child, signal), 0);
    });
  }

  test('reads the config file, and lets the environment override it', async (t) => {
    const config = configFile(`# A comment
      public-url = "https://example.org/from-file"
      trusted-proxy = []
      frame-ancestor = ["self", "https://a.example"]`);
    const { url, origin } = await serve(t, builtProgram, [], {
      TINKERYARD_CONFIG: config,
      TINKERYARD_PUBLIC_URL: 'https://example.org/from-environment',
    });
    assert.equal(url, 'https://example.org/from-environment/');
    const policy = (await fetch(origin)).headers.get('Content-Security-Policy');
    assert.match(policy ?? '', /frame-ancestors 'self' https:\/\/a\.example$/);
  });

  test('reads the config file as any editor saves it, or says what is wrong', async (t) => {
    for (const end of ['\r\n', '\r']) {
      const lines = [
        '\ufeffidle-timeout = 30',
        '# Où',
        'frame-ancestor = [',
        '"self",',
        ']',
        'public-url = "https://a.example"',
      ];
      const { url } = await serve(t, builtProgram, ['--config', configFile(lines.join(end))]);
      assert.equal(url, 'https://a.example/');
    }
    const mistakes: [string | Buffer, RegExp][] = [
      [Buffer.from('\ufeffport = 1', 'utf16le'), /not UTF-8/],
      ['data = "yard', /"data" has a quote that is not closed/],
      ['data = “yard”', /"data" has curly quotes/],
      ['data =\u00a0yard', /"data" has a no-break space/],
      ['data', /"data" needs = and a value/],
    ];
    for (const [text, reason] of mistakes) assertFails(['user', 'list', '--config', configFile(text)], reason);
  });

  test('compresses the pages that it fills in, but none that holds a token', async (t) => {
    const { origin } = await serve(t, builtProgram);
    async function get(path: string, accepted: string) {
      const reply = await fetch(origin + path, { headers: { 'accept-encoding': accepted } });
      return [reply.headers.get('Content-Encoding'), await reply.text()];
    }
    for (const path of ['/pc', '/pc/build', '/pc/build?flip=rear', '/pc/career']) {
      const [, page] = await get(path, 'identity');
      assert.deepEqual(await get(path, 'gzip, deflate'), ['gzip', page]);
      assert.deepEqual(await get(path, 'gzip, deflate, br'), ['br', page]);
    }
    assert.equal((await get('/login?return=/guess', 'gzip, br'))[0], null);
  });

  test('names the cause of a bad start in one line', async (t) => {
    assertFails([], /name a command/);
    assertFails(['sevre'], /sevre/);
    assertFails(['serve', '--prot', '1'], /--prot/);
    assertFails(['serve', '--port', '70000'], /--port: "70000"/);
    assertFails(['serve'], /TINKERYARD_PORT: "eighty"/, { TINKERYARD_PORT: 'eighty' });
    assertFails(['serve', '--config', configFile('prot = 1')], /no setting is called "prot"/);
    assertFails(['serve', '--config', configFile('[serve]\nport = 1')], /no setting is called "serve.port"/);
    assertFails(['serve', '--config', configFile('port = 1\nport = 2')], /takes one value/);
    assertFails(['serve', '--config', join(folder, 'absent')], /absent: No such file/);
    assertFails(['serve', '--config', folder], /Is a directory/);
    assertFails(['serve', '--site', folder], /there is no index\.html/);
    const { port } = await serve(t, builtProgram);
    assertFails(['serve', '--port', String(port)], /Address already in use/);
  });

  test('recovers from running out of file descriptors', async (t) => {
    const limited = ['-c', 'ulimit -n 64 && exec "$0" serve --port 0 --json', builtProgram];
    const { child, firstLine, log } = await start(t, '/bin/sh', limited);
    const { port } = JSON.parse(firstLine) as { port: number };

    const lines = log[Symbol.asyncIterator]();
    const sockets = Array.from({ length: 60 }, () => connect(port, '127.0.0.1'));
    for await (const line of lines) if (line.includes('Too many open files')) break;
    for (const socket of sockets) socket.destroy();

    assert.equal((await fetch(`http://127.0.0.1:${String(port)}/healthz`)).status, 200);
    assert.equal(await exitStatusAfter(child, 'SIGTERM'), 0);
  });
});
