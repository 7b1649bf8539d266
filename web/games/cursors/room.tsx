// An online room.
import createModule from '#wasm/cursors.js';
import wasmUrl from '#wasm/cursors.wasm?url';
import { loadModule } from '#web/shell/loading.ts';
import { startShell } from '#web/shell/start.ts';

import './styles/game.css';
import { Connection } from './connection.ts';
import { startGame } from './game-page.tsx';
import { RoomHud } from './hud/room-hud.tsx';
import { Driver } from './driver.ts';

const room = location.pathname.split('/').at(-1) ?? '';

startShell();
document.title = `${room} · Cursors`;
void startGame(async (canvas) => {
  const module = await loadModule(createModule, wasmUrl);
  const client = new module.Client();
  const connection = new Connection(module, room, {
    onMessage(bytes) {
      let isRead = false;
      driver.act(() => (isRead = client.receive(bytes)));
      return isRead;
    },
    onLost: () => {
      driver.act(() => {
        client.loseRoom();
      });
    },
  });
  const driver = new Driver(
    {
      module,
      client,
      advance: (seconds) => {
        client.advance(seconds);
      },
      press: (contact) => {
        client.press(contact);
      },
      lift: (contact) => {
        client.lift(contact);
      },
      letGo: () => {
        client.letGo();
      },
      flush() {
        for (const bytes of client.takeOutgoing()) connection.send(bytes);
      },
    },
    canvas,
  );
  return <RoomHud room={room} driver={driver} connection={connection} />;
});
