// Three nodes behind the nginx example that ships, all on loopback.
import assert from 'node:assert/strict';
import { execFileSync, spawn, type ChildProcess } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { userInfo } from 'node:os';
import { join } from 'node:path';
import { after } from 'node:test';
import { setDefaultCACertificates } from 'node:tls';
import { makeCertificate, service } from './postgres.ts';
import { builtProgram, checkout, temporaryFolder, until } from './program.ts';

// Addresses of its own let a node come back on the same port, with no race for it against other tests.
const network = `127.${String(randomInt(1, 255))}.${String(randomInt(256))}`;
const front = `${network}.1`;
export const nodeHosts = [11, 12, 13].map((host) => `${network}.${String(host)}`);
/** For a node that nginx does not know. */
export const spareHost = `${network}.14`;
export const site = `https://${front}:18443/games`;
export const plainSite = `http://${front}:18080/games`;

const hardFileLimit = Number(execFileSync('sh', ['-c', 'ulimit -Hn']));

const children = new Map<ChildProcess, NodeJS.Signals>();
after(() => {
  for (const [child, signal] of children) child.kill(signal);
});

/** 0 if nothing answers. */
export const httpStatus = (url: string): Promise<number> =>
  fetch(url, { method: 'HEAD' }).then(
    ({ status }) => status,
    () => 0,
  );

/** It ends with this process, however that ends. */
function launch(program: string, args: string[], signal: NodeJS.Signals = 'SIGKILL'): ChildProcess {
  const child = spawn('setpriv', ['--pdeathsig', signal, program, ...args], {
    env: { PATH: process.env.PATH },
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  children.set(child, signal);
  return child;
}

export class ClusterNode {
  readonly address: string;
  /** Reaches it without nginx. */
  readonly site: string;
  readonly #args: string[];
  readonly #metricsAddress: string;
  #child: ChildProcess | undefined;

  constructor(host: string, database: string, options: string[] = []) {
    this.address = `${host}:18080`;
    this.site = `http://${this.address}/games`;
    this.#metricsAddress = `${host}:19100`;
    this.#args = ['serve', '--host', host, '--port', '18080', '--database', database, '--room-threads', '1'];
    this.#args.push('--public-url', site, '--trusted-proxy', '127.0.0.1', '--metrics-address', this.#metricsAddress);
    this.#args.push(...options);
  }

  get child(): ChildProcess {
    return this.#child ?? assert.fail('the node has not been started');
  }

  /** Unless it is running. */
  async start(): Promise<void> {
    if (this.#child?.exitCode !== null || this.#child.signalCode !== null) {
      this.#child = launch(builtProgram, this.#args);
    }
    await until('a node is ready', async () => (await httpStatus(`${this.site}/readyz`)) === 200);
  }

  async metric(name: string): Promise<number> {
    const lines = (await (await fetch(`http://${this.#metricsAddress}/metrics`)).text()).split('\n');
    const line = lines.find((each) => each.startsWith(`tinkeryard_${name} `)) ?? assert.fail(`no metric ${name}`);
    return Number(line.split(' ')[1]);
  }
}

/** Runs the example as a host would, but for its addresses and files. Gives the folder of its logs. */
export async function startNginx(): Promise<string> {
  const folder = temporaryFolder();
  setDefaultCACertificates([makeCertificate(folder, front)]);
  const spools = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((use) => `${use}_temp_path ${use};`);
  const example = readFileSync(join(checkout, 'deploy/nginx.conf'), 'utf8')
    .replaceAll(/10\.0\.0(\.\d+):8080/g, `${network}$1:18080`)
    .replace('listen 80', `listen ${front}:18080`)
    .replace('listen 443', `listen ${front}:18443`)
    .replaceAll(/\/etc\/ssl\/example.org\/|\/var\/log\/nginx\//g, '')
    .replaceAll('https://example.org', new URL(site).origin)
    .replaceAll('example.org', front)
    // Each worker takes the nodes in a turn of its own. Only root may pass the hard limit, and not in every container.
    .replace('worker_processes auto', 'worker_processes 1')
    .replace(/(?<=worker_rlimit_nofile )\d+/, (files) => String(Math.min(Number(files), hardFileLimit)))
    .replace(/^http \{/m, `$& ${spools.join(' ')}`);
  writeFileSync(join(folder, 'nginx.conf'), `user ${userInfo().username}; daemon off; pid pid;\n${example}`);
  const args = ['--nofile=1024:', service('nginx'), '-p', folder, '-c', 'nginx.conf', '-e', 'stderr'];
  launch('prlimit', args, 'SIGTERM');
  await until('nginx answers', async () => (await httpStatus(`${plainSite}/healthz`)) !== 0);
  return folder;
}

/** All of it is stopped when the tests of the calling file have run. */
export async function startCluster(database: string, options: string[] = []): Promise<ClusterNode[]> {
  const nodes = nodeHosts.map((host) => new ClusterNode(host, database, options));
  await Promise.all(nodes.map((node) => node.start()));
  await startNginx();
  return nodes;
}
