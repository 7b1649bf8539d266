// Exhibits that stand alone, made by the program from the tests' own models, and hosts for them.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

import { type FileHost, hostFiles, type HostOptions } from '../../../tools/file-host.ts';
import { test as base } from './exhibit.ts';
import { realSite, fromRoot, readJson } from './files.ts';

export class Shelf {
  readonly root: string;
  readonly hosts: FileHost[] = [];

  constructor(root: string) {
    this.root = root;
    mkdirSync(root, { recursive: true });
  }

  /** Makes the folder of that name. */
  add(name: string, model: Uint8Array) {
    const file = this.write(`${name}.glb`, model);
    const args = ['exhibit', 'new', file, '-o', join(this.root, name)];
    execFileSync(fromRoot('build/tinkeryard'), args, { stdio: 'pipe' });
  }

  write(path: string, bytes: string | Uint8Array) {
    writeFileSync(join(this.root, path), bytes);
    return join(this.root, path);
  }

  /** As its author would, by hand. */
  edit(path: string, change: (json: ReturnType<typeof readJson>) => void) {
    const json = readJson(join(this.root, path));
    change(json);
    this.write(path, JSON.stringify(json));
  }

  /** The kit's single page, with a folder's files in it. Gives its path. */
  singleFileOf(name: string) {
    const kit = (path: string) => readFileSync(join(realSite, 'exhibit-kit', path), 'utf8');
    const fromKit = [...kit('files.txt').matchAll(/^(\S+) both$/gm)].map(([, path]) => path);
    const paths = [...fromKit, 'exhibit.json', 'exhibit.copy.json', 'exhibit.page.json', 'models/model.glb'];
    const held = (path: string) =>
      `<script type="application/octet-stream" data-file="${path}">${readFileSync(join(this.root, name, path), 'base64')}</script>`;
    return this.write(`${name}.html`, kit('single.html').replace('<!--files-->', paths.map(held).join('')));
  }

  async host(options?: HostOptions) {
    const host = await hostFiles(this.root, options);
    this.hosts.push(host);
    return host;
  }
}

export const test = base.extend<{ shelf: Shelf }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  shelf: async ({}, use, info) => {
    const shelf = new Shelf(info.outputPath('shelf'));
    await use(shelf);
    for (const host of shelf.hosts) host.stop();
  },
});
