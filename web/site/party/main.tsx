// The party's own page. The way in comes first, and the lobby is fetched while the nickname is typed.
import { render } from 'preact';

import { codeInAddress, findSeat, forgetSeat, keepSeat, lastCode, type Seat } from '#web/shared/party/seat.ts';
import { downloaded } from '#web/shell/loading.ts';

import '#web/shell/styles/index.css';
import './lobby.css';
import { Door } from './door.tsx';
import { Joining } from './page.tsx';

const loadLobby = (): Promise<typeof import('./inside.tsx')> => downloaded('The party', import('./inside.tsx'));

function showDoor(fault?: unknown): void {
  const enter = async (seat: Seat): Promise<void> => {
    keepSeat(seat);
    (await loadLobby()).openLobby(seat);
  };
  // A failure shows when the player enters.
  const prepare = (): void => void loadLobby().catch(() => undefined);
  render(
    <Door code={codeInAddress()} earlierCode={lastCode()} firstFault={fault} onTyping={prepare} onEnter={enter} />,
    document.body,
  );
}

async function returnTo(seat: Seat, isAskedFor: boolean): Promise<void> {
  render(<Joining />, document.body);
  (await loadLobby()).openLobby(seat, () => {
    // A seat left from an earlier party must not stand in the way of a new one.
    if (isAskedFor) return;
    forgetSeat(seat);
    showDoor();
  });
}

const isAskedFor = location.hash !== '';
// Someone who has chosen Join may have a new code, so they are asked even if they have a seat.
const isJoining = !isAskedFor && new URLSearchParams(location.search).has('join');
const seat = isJoining ? undefined : findSeat();
// Prerendering could not know the address, so the page is rendered anew and not hydrated.
document.body.replaceChildren();
if (seat) returnTo(seat, isAskedFor).catch(showDoor);
else showDoor();
// A link to another party, opened in this tab, changes only the hash.
addEventListener('hashchange', () => {
  location.reload();
});
