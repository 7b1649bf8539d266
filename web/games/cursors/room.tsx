// A named room.
import { addressOf, Unavailable } from '#web/shared/online/api.ts';
import { Connection } from '#web/shell/connection.ts';
import { startShell } from '#web/shell/start.ts';

import './styles/game.css';
import { goToSignIn, whoAmI } from './api.ts';
import { startGame } from './game-page.tsx';
import { RoomHud } from './hud/room-hud.tsx';
import { startOnlineDriver } from './online-driver.ts';

const room = location.pathname.split('/').at(-1) ?? '';

/** The sign-in may have ended, or the database be away. */
const explainOutage = (): Promise<string | undefined> =>
  whoAmI().then(
    () => undefined,
    (error: unknown) => (error instanceof Unavailable ? error.message : undefined),
  );

startShell();
document.title = `${room} · Cursors`;
void startGame(async (canvas) => {
  const { driver, protocolVersion, onMessage, onLost } = await startOnlineDriver(canvas, (messages) => {
    for (const bytes of messages) connection.send(bytes);
  });
  const address = addressOf('cursors/socket', { room, version: String(protocolVersion) });
  const connection = new Connection({ address, onMessage, onLost, explainOutage });
  connection.state.subscribe((state) => {
    if (state === 'signedOut') goToSignIn();
  });
  return <RoomHud room={room} driver={driver} connection={connection} />;
});
