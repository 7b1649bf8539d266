// A driver whose room is on the server: a named one, or a party's.
import createModule from '#wasm/cursors.js';
import wasmUrl from '#wasm/cursors.wasm?url';
import { loadModule } from '#web/shell/loading.ts';

import { Driver } from './driver.ts';

export interface OnlineDriver {
  driver: Driver;
  protocolVersion: number;
  /** Returns whether it could be read. */
  onMessage: (bytes: Uint8Array) => boolean;
  onLost: () => void;
}

export async function startOnlineDriver(
  canvas: HTMLCanvasElement,
  send: (messages: Uint8Array<ArrayBuffer>[]) => void,
): Promise<OnlineDriver> {
  const module = await loadModule(createModule, wasmUrl);
  const client = new module.Client();
  const driver = new Driver(
    {
      module,
      client,
      advance: client.advance.bind(client),
      press: client.press.bind(client),
      lift(contact) {
        client.lift(contact);
      },
      letGo: client.letGo.bind(client),
      flush() {
        send(client.takeOutgoing());
      },
    },
    canvas,
  );
  return {
    driver,
    protocolVersion: module.protocolVersion,
    onMessage(bytes) {
      let isRead = false;
      driver.act(() => (isRead = client.receive(bytes)));
      return isRead;
    },
    onLost() {
      driver.act(() => {
        client.loseRoom();
      });
    },
  };
}
