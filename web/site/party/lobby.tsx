// Where a party is between rounds.
import type { JSX } from 'preact';

import { EmoteButtons, EmoteFeed, LeaveButton, MemberName, type PartyProps } from '#web/shared/party/parts.tsx';
import { parameter } from '#web/shell/address.ts';

import { Invitation } from './invitation.tsx';
import { Members, Podium } from './members.tsx';
import { Picker } from './picker.tsx';

function Waiting({ view }: PartyProps): JSX.Element {
  const leader = view.membersById.get(view.leader);
  return (
    <section class="panel next-round" aria-label="Next round">
      <h2>You’re in</h2>
      <p role="status">
        {leader && <MemberName member={leader} />} is choosing what to play. It starts here by itself.
      </p>
      {parameter('level') !== '' && <p class="notice">To pick the level that you came from, ask to be made leader.</p>}
    </section>
  );
}

export function Lobby(props: PartyProps): JSX.Element {
  const { view } = props;
  const hasScores = view.members.some(({ points, placing }) => points > 0 || placing);
  return (
    <main class="party-lobby" data-menu data-has-scores={hasScores}>
      <header>
        <h1>Party</h1>
        <LeaveButton {...props}>Leave</LeaveButton>
      </header>
      <section class="panel players" aria-label="Players">
        <Podium {...props} />
        <Members {...props} />
        <EmoteButtons {...props} />
      </section>
      {view.isLeader ? <Picker {...props} /> : <Waiting {...props} />}
      <Invitation {...props} />
      <EmoteFeed {...props} />
    </main>
  );
}
