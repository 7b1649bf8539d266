// What the party adds to a game while a round is played: the standings, the start, and the party's own menu.
import { Eye, Flag, Play, RotateCcw, Users } from 'lucide';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';

import { Button } from '#web/shell/components/button.tsx';
import { Dialog } from '#web/shell/components/dialog.tsx';
import { giveKeysToGame } from '#web/shell/input/keyboard.ts';
import { useValue } from '#web/shell/observable.ts';
import { play } from '#web/shell/sound.ts';

import type { Entrant } from './messages.ts';
import { EmoteButtons, EmoteFeed, LeaveButton, MemberName, type PartyProps } from './parts.tsx';
import type { Party, PartyView } from './party.ts';

/** Over a game there is room for only these and the player. */
const rowsShown = 3;
const urgentSeconds = 15;

const entrantsOf = (view: PartyView): Entrant[] => view.round?.entrants ?? [];
export const ownEntry = (view: PartyView): Entrant | undefined => entrantsOf(view).find(({ id }) => id === view.you);

function Standings({ view, entrants }: { view: PartyView; entrants: Entrant[] }): JSX.Element {
  return (
    <ol class="standings" aria-label="Standings">
      {entrants.map(({ id, text, hasFinished }) => {
        const member = view.membersById.get(id);
        return (
          member && (
            <li key={id} data-finished={hasFinished} aria-current={id === view.you}>
              <MemberName member={member} /> <small>{member.isHere || hasFinished ? text : 'away'}</small>
            </li>
          )
        );
      })}
    </ol>
  );
}

/** `isQuiet` shows only the last seconds. */
function TimeLeft({ party, view, isQuiet }: PartyProps & { isQuiet: boolean }): JSX.Element | null {
  const seconds = useValue(party.secondsLeft);
  const isPlaying = view.round?.phase === 'playing';
  if (isQuiet && (!isPlaying || seconds > urgentSeconds)) return null;
  if (!isPlaying) return <span class="time-left">Get ready</span>;
  return (
    <span class="time-left" data-urgent={seconds <= urgentSeconds}>
      Ends in {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, '0')}
    </span>
  );
}

function Countdown({ party }: { party: Party }): JSX.Element {
  const seconds = useValue(party.secondsLeft);
  useEffect(() => {
    play({ hertz: 520, wave: 'triangle', seconds: 0.14, gain: 0.14 });
  }, [seconds]);
  return (
    <p class="party-countdown" role="status">
      <span key={seconds}>{Math.max(1, Math.min(seconds, 3))}</span>
    </p>
  );
}

function statusOf(view: PartyView): string {
  const own = ownEntry(view);
  if (!own) return 'You are watching. You will play in the next round.';
  if (view.round?.phase === 'loading') {
    const late = entrantsOf(view).filter(({ isReady }) => !isReady);
    const [first] = late.map(({ id }) => view.membersById.get(id)?.name);
    return late.length === 1 && first ? `Waiting for \u2068${first}\u2069…` : 'Waiting for everyone to load…';
  }
  if (!own.hasFinished) return '';
  return entrantsOf(view).every(({ hasFinished }) => hasFinished)
    ? `${own.text}!`
    : `${own.text}. Others are still playing.`;
}

interface PartyMenuProps extends PartyProps {
  standings: JSX.Element | undefined;
  onClose: () => void;
}

function PartyMenu({ party, view, standings, onClose }: PartyMenuProps): JSX.Element {
  const endRound = (): void => {
    party.command({ type: 'endRound' });
    onClose();
  };
  return (
    <Dialog label="Party">
      <header>
        <p class="eyebrow">Party {party.seat.code.replace(/\d{3}\B/g, '$& ')}</p>
        <h2>{view.title}</h2>
      </header>
      <EmoteButtons party={party} view={view} onSend={onClose} />
      {standings ?? <Standings view={view} entrants={entrantsOf(view)} />}
      <div class="actions">
        <Button isPrimary isBack icon={Play} onClick={onClose}>
          Back to the game
        </Button>
        {view.isLeader && (
          <Button icon={Flag} onClick={endRound}>
            End the round
          </Button>
        )}
        <LeaveButton party={party} view={view}>
          Leave the party
        </LeaveButton>
      </div>
    </Dialog>
  );
}

export interface RoundHudProps {
  party: Party;
  /** For a game that counts down by itself. */
  hasOwnCountdown?: boolean;
  /** For a race. Lets someone who is watching follow another player. */
  onWatchNext?: () => void;
  /** For a game that keeps its own standings and its own time. */
  standings?: JSX.Element;
  /** More buttons, under the status. */
  children?: ComponentChildren;
}

export function RoundHud({
  party,
  hasOwnCountdown,
  onWatchNext,
  standings,
  children,
}: RoundHudProps): JSX.Element | null {
  const view = useValue(party.view);
  const [showsMenu, setShowsMenu] = useState(false);
  useEffect(() => {
    if (!showsMenu) giveKeysToGame();
  }, [showsMenu]);
  if (!view) return null;
  const own = ownEntry(view);
  // Until a race is finished, all that the server has to say of it is why a run did not count.
  const refusal = onWatchNext && own?.hasFinished === false ? own.text : '';
  const nearest = entrantsOf(view).filter(({ id }, index) => index < rowsShown || id === view.you);
  return (
    <>
      <aside class="round-card glass" aria-label="Party" data-phase={view.round?.phase}>
        <header>
          <TimeLeft party={party} view={view} isQuiet={standings !== undefined} />
          <Button
            icon={Users}
            label="Party"
            onClick={() => {
              setShowsMenu(true);
            }}
          />
        </header>
        {standings ?? (!view.played?.isCooperative && <Standings view={view} entrants={nearest} />)}
      </aside>
      <div class="round-status">
        <p class="glass" role="status">
          {refusal || statusOf(view)}
        </p>
        {refusal && (
          <Button icon={RotateCcw} onClick={location.reload.bind(location)}>
            Start again
          </Button>
        )}
        {own?.hasFinished !== false && onWatchNext && entrantsOf(view).length > 1 && (
          <Button icon={Eye} onClick={onWatchNext}>
            Watch someone else
          </Button>
        )}
        {children}
      </div>
      <EmoteFeed party={party} view={view} />
      {view.round?.phase === 'countdown' && !hasOwnCountdown && <Countdown party={party} />}
      {showsMenu && (
        <PartyMenu
          party={party}
          view={view}
          standings={standings}
          onClose={() => {
            setShowsMenu(false);
          }}
        />
      )}
    </>
  );
}
