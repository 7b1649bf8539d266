// The archive and an installed copy each run with neither the checkout nor the toolchain.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { before, describe, test } from 'node:test';
import { builtProgram, checkout, patience, run, serve, temporaryFolder } from './program.ts';

function unpack(prefix: string): void {
  const version = run(builtProgram, ['--version']).stdout.trim().replace('tinkeryard ', '');
  const archive = join(checkout, `build/tinkeryard-${version}-linux-x86_64.tar.gz`);
  mkdirSync(prefix);
  execFileSync('tar', ['-xzf', archive, '-C', prefix, '--strip-components=1']);
}

function install(prefix: string): void {
  execFileSync('cmake', ['--install', join(checkout, 'build/native'), '--prefix', prefix]);
}

/** Fetches a page and each asset that it names, resolving them against its base as a browser would. */
async function checkPage(url: string): Promise<void> {
  const page = await fetch(url, { redirect: 'error' });
  assert.equal(page.status, 200, url);
  const html = await page.text();
  const base = /<base href="([^"]*)"/.exec(html)?.[1];
  assert.ok(base, `${url} has no base`);

  const assets = new Set(html.match(/assets\/[\w./-]+/g));
  assert.ok(assets.size > 0, `${url} names no assets`);
  for (const name of assets) {
    const asset: Response = await fetch(new URL(name, new URL(base, url)), { redirect: 'error' });
    assert.equal(asset.status, 200, name);
    const built = readFileSync(join(checkout, 'build/native/share/tinkeryard/site', name));
    assert.ok(built.equals(Buffer.from(await asset.arrayBuffer())), `${name} differs from the built file`);
  }
}

function mappedFiles(pid: number | undefined): string[] {
  const maps = readFileSync(`/proc/${String(pid)}/maps`, 'utf8');
  return [...new Set(maps.match(/\/.*/g))];
}

for (const [name, makeCopy] of Object.entries({ 'the archive': unpack, 'an installed copy': install })) {
  describe(name, patience, () => {
    const folder = temporaryFolder();
    const prefix = join(folder, 'moved');
    const program = join(prefix, 'bin/tinkeryard');
    before(() => {
      makeCopy(join(folder, 'first'));
      renameSync(join(folder, 'first'), prefix);
    });

    test('serves the hub, a level and their assets after being moved', async (t) => {
      const { origin } = await serve(t, program);
      await checkPage(`${origin}/`);
      await checkPage(`${origin}/park/play/courtyard`);
    });

    test('serves the same files and the sign-in page under a sub-path', async (t) => {
      const options = ['--public-url', 'https://example.org/our/games', '--data', join(folder, 'data')];
      const { origin } = await serve(t, program, options);
      await checkPage(`${origin}/our/games/login`);
      await checkPage(`${origin}/our/games/`);
      await checkPage(`${origin}/our/games/park/play/courtyard`);
    });

    test('serves its own site, even when started through a link', async (t) => {
      writeFileSync(join(prefix, 'share/tinkeryard/site/copy.txt'), name);
      symlinkSync(program, join(folder, 'link'));
      const { origin } = await serve(t, join(folder, 'link'));
      assert.equal(await (await fetch(`${origin}/copy.txt`)).text(), name);
    });

    test("loads nothing but its own files and the system's C library", async (t) => {
      const { child } = await serve(t, program);
      const libraries = join(prefix, 'lib/tinkeryard');
      const cLibrary = /^(\/usr)?\/lib[^ ]*\/(ld-linux-x86-64|libc|libdl|libm|libpthread|libresolv|librt)\.so\.\d$/;
      assert.deepEqual(
        mappedFiles(child.pid)
          .filter((file) => !cLibrary.test(file) && !file.endsWith('/tinkeryard.db-shm'))
          .sort(),
        [
          program,
          ...readdirSync(libraries)
            .map((file) => join(libraries, file))
            .sort(),
        ],
      );
    });

    test('searches for libraries only beside itself', () => {
      const dynamicSection = execFileSync('llvm-readelf', ['--dynamic', program], { encoding: 'utf8' });
      assert.equal(/R(?:UN)?PATH.*\[(.*)\]/.exec(dynamicSection)?.[1], '$ORIGIN/../lib/tinkeryard');
    });

    test('carries the licences and the examples for deploying it', () => {
      for (const file of ['LICENSE', 'THIRD_PARTY_NOTICES.md', 'deploy/nginx.conf', 'deploy/tinkeryard.service']) {
        assert.deepEqual(readFileSync(join(prefix, 'share/doc/tinkeryard', file)), readFileSync(join(checkout, file)));
      }
      const textOf = (path: string) => readFileSync(join(prefix, 'share', path), 'utf8');
      assert.match(textOf('tinkeryard/site/licences.txt'), /Erin Catto.*Serge A\. Zaitsev.*G-Truc.*OPEN FONT LICENSE/s);
      assert.match(textOf('doc/tinkeryard/licences/libsodium/LICENSE'), /Frank Denis/);
      assert.match(textOf('doc/tinkeryard/licences/libutf8proc/LICENSE.md'), /Public Software Group/);
      assert.match(textOf('doc/tinkeryard/licences/qr-code-generator/qrcodegen.hpp'), /Nayuki.*Permission is/s);
    });
  });
}

test("installing again drops the old site's files", () => {
  const prefix = temporaryFolder();
  const stale = join(prefix, 'share/tinkeryard/site/assets/stale.js');
  install(prefix);
  writeFileSync(stale, '');
  install(prefix);
  assert.equal(existsSync(stale), false);
});
