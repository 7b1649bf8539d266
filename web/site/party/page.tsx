// The party's own page: the way in, and then the lobby.
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';

import { ConnectionNotice } from '#web/shared/party/parts.tsx';
import { Party } from '#web/shared/party/party.ts';
import { codeInAddress, findSeat, forgetSeat, keepSeat, type Seat } from '#web/shared/party/seat.ts';
import { useValue } from '#web/shell/observable.ts';

import { Door } from './door.tsx';
import { Lobby } from './lobby.tsx';

export function Joining(): JSX.Element {
  return (
    <main>
      <div class="loading" role="status">
        <span class="spinner" />
        <h1>Joining the party…</h1>
        <noscript>Parties need JavaScript, which is switched off.</noscript>
      </div>
    </main>
  );
}

function Inside({ party }: { party: Party }): JSX.Element {
  const view = useValue(party.view);
  return (
    <>
      {view ? <Lobby party={party} view={view} /> : <Joining />}
      <ConnectionNotice party={party} />
    </>
  );
}

export function PartyPage(): JSX.Element {
  const [isAskedFor] = useState(() => location.hash !== '');
  const [code] = useState(codeInAddress);
  const [party, setParty] = useState(() => {
    const seat = findSeat();
    return seat && new Party(seat);
  });
  // A seat left from an earlier party must not stand in the way of a new one.
  useLayoutEffect(
    () =>
      party?.connection.state.subscribe((state) => {
        if (isAskedFor || party.view.value || (state !== 'noSuchRoom' && state !== 'removed')) return;
        forgetSeat(party.seat);
        setParty(undefined);
      }),
    [],
  );
  const enter = (seat: Seat): void => {
    keepSeat(seat);
    setParty(new Party(seat));
  };
  return party ? <Inside party={party} /> : <Door code={code} onEnter={enter} />;
}
