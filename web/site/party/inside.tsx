// The party's page for someone who has a seat.
import { type JSX, render } from 'preact';

import { ConnectionNotice } from '#web/shared/party/parts.tsx';
import { Party } from '#web/shared/party/party.ts';
import type { Seat } from '#web/shared/party/seat.ts';
import { useValue } from '#web/shell/observable.ts';
import { startShell } from '#web/shell/start.ts';

import '#web/shared/party/party.css';
import { Lobby } from './lobby.tsx';
import { Joining } from './page.tsx';

function Inside({ party }: { party: Party }): JSX.Element {
  const view = useValue(party.view);
  return (
    <>
      {view ? <Lobby party={party} view={view} /> : <Joining />}
      <ConnectionNotice party={party} />
    </>
  );
}

startShell();

/** `onNoSeat` is called if the seat turns out to be no good. */
export function openLobby(seat: Seat, onNoSeat?: () => void): void {
  const party = new Party(seat);
  render(<Inside party={party} />, document.body);
  party.connection.state.subscribe((state) => {
    if (!party.view.value && (state === 'noSuchRoom' || state === 'removed')) onNoSeat?.();
  });
}
