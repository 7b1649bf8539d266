// A plain static host for tests and benchmarks, with the faults that real ones have.
import { once } from 'node:events';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';

export interface HostOptions {
  /** It gives everything but a page as text/plain. */
  hasWrongTypes?: boolean;
  headers?: Record<string, string>;
}

export interface FileHost {
  url: string;
  /** In order. The bytes are those of the body, as it was sent. */
  requests: { path: string; status: number; bytes: number }[];
  stop(): void;
}

const types: Partial<Record<string, string>> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.json': 'application/json',
  '.wasm': 'application/wasm',
};

/** It serves a folder's page with or without the slash, and a file's .br in its place if there is one. */
export async function hostFiles(root: string, { hasWrongTypes, headers }: HostOptions = {}): Promise<FileHost> {
  const requests: FileHost['requests'] = [];
  const server = createServer((request, response) => {
    const path = new URL(request.url ?? '/', 'http://host').pathname;
    const named = join(root, join('/', decodeURIComponent(path)));
    const file = statSync(named, { throwIfNoEntry: false })?.isDirectory() ? join(named, 'index.html') : named;
    const isCompressed = existsSync(`${file}.br`);
    const status = existsSync(file) ? 200 : 404;
    const body = status === 200 ? readFileSync(isCompressed ? `${file}.br` : file) : Buffer.alloc(0);
    const type = hasWrongTypes && !file.endsWith('.html') ? 'text/plain' : types[extname(file)];
    requests.push({ path, status, bytes: body.length });
    response.writeHead(status, {
      'Content-Type': type ?? 'application/octet-stream',
      'Content-Length': body.length,
      'Cache-Control': 'max-age=600',
      ...(isCompressed && { 'Content-Encoding': 'br' }),
      ...headers,
    });
    response.end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${String((server.address() as AddressInfo).port)}/`,
    requests,
    stop() {
      server.close().closeAllConnections();
    },
  };
}
