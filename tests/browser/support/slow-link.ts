// A TCP proxy on loopback that makes the way to a server long and uneven.
import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

/** Bytes keep their order, and take `delayMs` each way, give or take `jitterMs`. */
export async function startSlowLink(serverPort: number, { delayMs, jitterMs }: { delayMs: number; jitterMs: number }) {
  const sockets = new Set<Socket>();
  const relay = (from: Socket, to: Socket) => {
    let queue: Promise<unknown> = Promise.resolve();
    const later = (action: () => void) => {
      queue = Promise.all([queue, sleep(delayMs + jitterMs * (2 * Math.random() - 1))]).then(action);
    };
    sockets.add(from);
    from.on('data', (bytes) => later(() => to.write(bytes)));
    from.on('close', () => later(() => to.end()));
    from.on('error', () => to.destroy());
  };
  const proxy = createServer({ noDelay: true }, (browser) => {
    const server = connect({ host: '127.0.0.1', port: serverPort, noDelay: true });
    relay(browser, server);
    relay(server, browser);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://localhost:${(proxy.address() as AddressInfo).port}/`,
    stop() {
      proxy.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}
