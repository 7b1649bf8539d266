// What the lobby and the rounds both show: names, emotes, and how the connection stands.
import { LogOut, RotateCcw } from 'lucide';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';

import { Button } from '#web/shell/components/button.tsx';
import { ConfirmButton } from '#web/shell/components/confirm-button.tsx';
import { Dialog } from '#web/shell/components/dialog.tsx';
import type { LinkState } from '#web/shell/connection.ts';
import { useValue } from '#web/shell/observable.ts';
import { play } from '#web/shell/sound.ts';

import type { Emote, Member } from './messages.ts';
import type { Party, PartyView } from './party.ts';
import { forgetSeat } from './seat.ts';

export interface PartyProps {
  party: Party;
  view: PartyView;
}

const emoteShownMs = 3000;
const mostEmotesShown = 5;

export function MemberName({ member }: { member: Member }): JSX.Element {
  return (
    <span class="member-name" style={{ '--colour': member.colour }}>
      <bdi>{member.name}</bdi>
    </span>
  );
}

export function EmoteButtons({ party, view, onSend }: PartyProps & { onSend?: () => void }): JSX.Element {
  return (
    <div class="emote-buttons" role="group" aria-label="Emotes">
      {view.emotes.map((emote, index) => (
        <button
          key={emote}
          type="button"
          class="button round"
          onClick={() => {
            party.command({ type: 'emote', index });
            onSend?.();
          }}
        >
          {emote}
        </button>
      ))}
    </div>
  );
}

export function EmoteFeed({ party, view }: PartyProps): JSX.Element {
  const [shown, setShown] = useState<Emote[]>([]);
  useEffect(
    () =>
      party.emotes.subscribe((emote) => {
        play({ hertz: 740, endHertz: 1100, wave: 'sine', seconds: 0.09, gain: 0.08 });
        setShown((before) => [...before, emote].slice(-mostEmotesShown));
        setTimeout(() => {
          setShown((before) => before.filter((each) => each !== emote));
        }, emoteShownMs);
      }),
    [party],
  );
  return (
    <div class="emote-feed" role="log" aria-label="Emotes sent">
      {shown.map((emote) => {
        const member = view.membersById.get(emote.member);
        return (
          member && (
            <p key={emote} class="glass">
              <MemberName member={member} /> <span class="emote">{emote.emote}</span>
            </p>
          )
        );
      })}
    </div>
  );
}

/** Asks first, if there are points to lose. */
export function LeaveButton({ party, view, children }: PartyProps & { children: string }): JSX.Element {
  return view.membersById.get(view.you)?.points ? (
    <ConfirmButton
      icon={LogOut}
      question="Leave the party"
      warning="You will lose your points, even if you come back."
      no="Stay"
      yes="Leave"
      onConfirm={party.leave}
    >
      {children}
    </ConfirmButton>
  ) : (
    <Button icon={LogOut} onClick={party.leave}>
      {children}
    </Button>
  );
}

const outOfDate = { title: 'A new version is out', text: 'Reload to carry on.', action: 'Reload' };

const endings: Partial<Record<LinkState, { title: string; text: string; action?: string }>> = {
  reload: outOfDate,
  newerSave: { title: 'This party needs a newer server', text: 'Ask the host to update it.' },
  takenOver: { title: 'Playing elsewhere', text: 'You joined this party in another tab.', action: 'Play here' },
  noSuchRoom: { title: 'This party is over', text: 'Ask your friends for a new link.' },
  roomFull: { title: 'This party is full', text: 'Wait for someone to leave.', action: 'Try again' },
  locked: { title: 'This party is locked', text: 'Ask its leader to unlock it.', action: 'Try again' },
  removed: { title: 'You were removed', text: 'The leader has taken you out of this party.' },
  idle: { title: 'Still there?', text: 'Nobody has done anything for an hour.', action: 'Rejoin' },
  offline: { title: 'No connection', text: 'The server cannot be reached. Your place is kept.', action: 'Retry' },
};

export function ConnectionNotice({ party }: { party: Party }): JSX.Element | null {
  const state = useValue(party.connection.state);
  const ending = endings[state];
  if (state === 'reconnecting') {
    return (
      <p class="toast glass" role="status">
        Reconnecting… Your place is kept.
      </p>
    );
  }
  if (!ending) return null;
  const act = (): void => {
    if (ending === outOfDate) location.reload();
    else party.connection.retry();
  };
  const giveUp = (): void => {
    // Whoever is in the party elsewhere, or may get back in, keeps their seat.
    if (!['takenOver', 'offline', 'reload', 'idle'].includes(state)) forgetSeat(party.seat);
  };
  return (
    <Dialog key={state} label={ending.title}>
      <h2>{ending.title}</h2>
      <p>{ending.text}</p>
      <div class="actions">
        {ending.action && (
          <Button isPrimary icon={RotateCcw} onClick={act}>
            {ending.action}
          </Button>
        )}
        <Button href="./" onClick={giveUp}>
          All games
        </Button>
      </div>
    </Dialog>
  );
}
