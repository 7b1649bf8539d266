// The exported site on a plain file server, under a sub-path, where it can be replaced by another release.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, renameSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

import { fixtureSite, fromRoot } from './files.ts';

const subPath = 'some/where';

export class StaticHost {
  readonly url: string;
  readonly folder: string;
  /** Resolves once the process has gone. */
  readonly stop: () => Promise<unknown>;

  static async start(root: string) {
    execFileSync(fromRoot('build/tinkeryard'), ['export-site', join(root, subPath), '--site', fixtureSite]);
    const args = ['-u', '-m', 'http.server', '0', '--bind', '127.0.0.1', '--directory', root];
    const child = spawn('python3', args, { stdio: ['ignore', 'pipe', 'ignore'] });
    const exited = once(child, 'exit');
    const [line] = await once(createInterface(child.stdout), 'line');
    return new StaticHost(`http://127.0.0.1:${/port (\d+)/.exec(line)[1]}/`, root, () => (child.kill(), exited));
  }

  constructor(origin: string, root: string, stop: StaticHost['stop']) {
    this.url = `${origin}${subPath}/`;
    this.folder = join(root, subPath);
    this.stop = stop;
  }

  /** Replaces the site by a release called 'next', which shares no asset's name with it. Gives the last upload to do. */
  uploadNextReleaseBut(lastPage: string) {
    const at = (name: string) => join(this.folder, name);
    const [, id] = /name="release" content="(\w+)"/.exec(readFileSync(at('index.html'), 'utf8'));
    renameSync(at('assets'), at('next'));
    mkdirSync(at('assets'));
    renameSync(at('next'), at('assets/next'));
    const upload = (name: string) => {
      const text = readFileSync(at(name), 'utf8');
      writeFileSync(at(name), text.replaceAll(id, 'next').replaceAll('"assets/', '"assets/next/'));
      // The server compares times to the second.
      const later = new Date(Date.now() + 60_000);
      utimesSync(at(name), later, later);
    };
    const pages = readdirSync(this.folder, { recursive: true, encoding: 'utf8' }).filter((name) =>
      /\.html$/.test(name),
    );
    for (const name of [...pages, 'service-worker.js']) if (name !== lastPage) upload(name);
    return () => upload(lastPage);
  }
}
