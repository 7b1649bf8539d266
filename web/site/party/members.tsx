// Who is in the party, how the last round went, and who is winning.
import { Crown, Ellipsis, UserX } from 'lucide';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';

import type { Member } from '#web/shared/party/messages.ts';
import { MemberName, type PartyProps } from '#web/shared/party/parts.tsx';
import { Button } from '#web/shell/components/button.tsx';
import { Dialog } from '#web/shell/components/dialog.tsx';
import { Icon } from '#web/shell/components/icon.tsx';
import { counted } from '#web/shell/counted.ts';

const podiumSteps = 3;

export function Podium({ view }: PartyProps): JSX.Element | null {
  const best = view.members.filter(({ points }) => points > 0).slice(0, podiumSteps);
  if (best.length === 0) return null;
  return (
    <>
      <p class="eyebrow">All rounds so far</p>
      <ol class="podium" aria-label="Podium">
        {best.map((member) => (
          <li key={member.id} data-rank={member.rank}>
            <MemberName member={member} />
            <span class="step">{member.rank}</span>
          </li>
        ))}
      </ol>
    </>
  );
}

function noteOn({ placing, isHere }: Member): string {
  const result = placing && (placing.place > 0 ? `${placing.text} · +${String(placing.points)}` : 'Did not finish');
  return [result, !isHere && 'away'].filter(Boolean).join(' · ');
}

function MemberMenu({ party, member, onClose }: PartyProps & { member: Member; onClose: () => void }): JSX.Element {
  const send = (type: 'handOver' | 'remove') => (): void => {
    party.command({ type, member: member.id });
    onClose();
  };
  return (
    <Dialog label="Player">
      <h2>
        <bdi>{member.name}</bdi>
      </h2>
      <p>Removing someone also locks the party, so that they cannot come straight back.</p>
      <div class="actions">
        <Button isPrimary isBack onClick={onClose}>
          Back
        </Button>
        <Button icon={Crown} isDisabled={!member.isHere} onClick={send('handOver')}>
          Make leader
        </Button>
        <Button icon={UserX} onClick={send('remove')}>
          Remove
        </Button>
      </div>
    </Dialog>
  );
}

export function Members({ party, view }: PartyProps): JSX.Element {
  const [chosenId, choose] = useState(0);
  const chosen = view.isLeader ? view.membersById.get(chosenId) : undefined;
  const hasPlayed = view.members.some(({ placing }) => placing);
  const hasPoints = view.members.some(({ points }) => points > 0);
  return (
    <>
      <header>
        <h2>{counted(view.members.length, 'player')}</h2>
        {hasPlayed && (
          <p>
            Last round: {view.played?.name}, <bdi>{view.title}</bdi>
          </p>
        )}
      </header>
      <ul class="members" aria-label="Members">
        {view.members.map((member) => (
          <li key={member.id} data-away={!member.isHere}>
            <div>
              <p>
                <MemberName member={member} />
                {member.id === view.you && <small>you</small>}
                {member.id === view.leader && (
                  <span role="img" aria-label="leader" title="Leader">
                    <Icon shape={Crown} />
                  </span>
                )}
              </p>
              <small>{noteOn(member)}</small>
            </div>
            {hasPoints && (
              <strong>
                {member.points} <small>{member.points === 1 ? 'point' : 'points'}</small>
              </strong>
            )}
            {view.isLeader && member.id !== view.you && (
              <Button
                icon={Ellipsis}
                label={`Options for ${member.name}`}
                onClick={() => {
                  choose(member.id);
                }}
              />
            )}
          </li>
        ))}
      </ul>
      {chosen && (
        <MemberMenu
          party={party}
          view={view}
          member={chosen}
          onClose={() => {
            choose(0);
          }}
        />
      )}
    </>
  );
}
