// A TCP relay on loopback that records what passes, to stand where the network between two of a test's nodes would.
import { once } from 'node:events';
import { connect, createServer, type Socket } from 'node:net';
import type { TestContext } from 'node:test';

/** What one connection carried, chunk by chunk. */
export interface Recording {
  sent: Buffer[];
  received: Buffer[];
}

export function dial(address: string): Socket {
  const { hostname, port } = new URL(`tcp://${address}`);
  return connect({ host: hostname, port: Number(port), noDelay: true });
}

export async function startWiretap(t: TestContext, address: string, target: string) {
  const recordings: Recording[] = [];
  const insertions: ((way: keyof Recording, bytes: Uint8Array) => void)[] = [];
  const server = createServer({ noDelay: true }, (caller) => {
    const callee = dial(target);
    const recording: Recording = { sent: [], received: [] };
    recordings.push(recording);
    insertions.push((way, bytes) => (way === 'sent' ? callee : caller).write(bytes));
    for (const [from, to, chunks] of [
      [caller, callee, recording.sent],
      [callee, caller, recording.received],
    ] as const) {
      from.on('data', (chunk: Buffer) => chunks.push(chunk)).on('error', () => to.destroy());
      from.pipe(to);
    }
  });
  const { hostname, port } = new URL(`tcp://${address}`);
  await once(server.listen(Number(port), hostname), 'listening');
  t.after(() => server.close());
  return {
    recordings,
    /** Into the latest connection. */
    insert: (way: keyof Recording, bytes: Uint8Array) => insertions.at(-1)?.(way, bytes),
  };
}
