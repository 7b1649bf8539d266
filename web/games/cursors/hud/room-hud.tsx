// What an online room adds to the HUD: who is there, and how the connection stands.
import { DoorOpen, Dumbbell, RotateCcw, Users } from 'lucide';
import type { JSX } from 'preact';

import type { Status } from '#wasm/cursors.js';
import { InviteButton } from '#web/shared/party/invite-button.tsx';
import { Button } from '#web/shell/components/button.tsx';
import { CopyButton } from '#web/shell/components/copy-button.tsx';
import { Dialog } from '#web/shell/components/dialog.tsx';
import { Icon } from '#web/shell/components/icon.tsx';
import type { Connection, LinkState } from '#web/shell/connection.ts';
import { useValue } from '#web/shell/observable.ts';

import { paths } from '../api.ts';
import type { Driver } from '../driver.ts';
import { Hud } from './hud.tsx';
import { PlayerChip, SignOut, useMe } from './player.tsx';

const pillTexts: Partial<Record<LinkState, string>> = {
  connecting: 'Connecting…',
  live: 'Live',
  reconnecting: 'Reconnecting…',
};

type Refusal = Extract<LinkState, 'reload' | 'takenOver' | 'noSuchRoom' | 'roomFull' | 'newerSave'>;

const refusals: Record<Refusal, { title: string; text: string; action?: string }> = {
  reload: { title: 'A new version is out', text: 'The server has been updated. Reload to carry on.', action: 'Reload' },
  takenOver: {
    title: 'Playing elsewhere',
    text: 'You joined this room in another tab or on another device.',
    action: 'Play here',
  },
  noSuchRoom: { title: 'Room not found', text: 'There is no room of this name. It may have been deleted.' },
  roomFull: {
    title: 'This room is full',
    text: 'Wait for someone to leave, or pick another room.',
    action: 'Try again',
  },
  newerSave: {
    title: 'This room needs a newer server',
    text: 'A newer version of Tinkeryard saved it. Its progress is safe, and it will open once the host has updated.',
  },
};

const isRefusal = (state: LinkState): state is Refusal => state in refusals;

function LobbyButton(): JSX.Element {
  return (
    <Button icon={DoorOpen} href={paths.lobby}>
      Lobby
    </Button>
  );
}

function RefusalDialog({ refusal, connection }: { refusal: Refusal; connection: Connection }): JSX.Element {
  const { title, text, action } = refusals[refusal];
  const reload = (): void => {
    location.reload();
  };
  return (
    <Dialog label={title}>
      <h2>{title}</h2>
      <p>{text}</p>
      <div class="actions">
        {action && (
          <Button isPrimary icon={RotateCcw} onClick={refusal === 'reload' ? reload : connection.retry}>
            {action}
          </Button>
        )}
        <LobbyButton />
      </div>
    </Dialog>
  );
}

/** For a room with too few cursors to move what is in it. */
function TooFewPlayers({ status }: { status: Status }): JSX.Element {
  return (
    <section class="card advice" aria-label="Not enough players">
      <p role="status">
        {status.cursorsNeeded === 2
          ? 'This level takes two players.'
          : `This level was weighed for ${String(status.cursorsNeeded)} players. Restart it to lighten it.`}
      </p>
      {status.cursors === 1 && (
        <div>
          <CopyButton text="Copy link" note="Your friend needs an account here." />
          <Button icon={Dumbbell} href={`${paths.practice}?level=${String(status.level)}`}>
            Practise
          </Button>
        </div>
      )}
    </section>
  );
}

function Exits(): JSX.Element {
  return (
    <>
      <LobbyButton />
      <InviteButton game="cursors" />
      <SignOut me={useMe()} />
    </>
  );
}

interface RoomHudProps {
  room: string;
  driver: Driver;
  connection: Connection;
}

export function RoomHud({ room, driver, connection }: RoomHudProps): JSX.Element {
  const state = useValue(connection.state);
  const outage = useValue(connection.outage);
  const status = useValue(driver.status);
  const you = status.members.find(({ isYou }) => isYou);
  const onLevel = (level: number): void => {
    driver.act((client) => {
      client.proposeLevel(level);
    });
  };
  const badges = (
    <>
      {you && <PlayerChip {...you} />}
      <span
        class="head-count"
        role="img"
        aria-label={`Players: ${String(status.members.length)}`}
        title={status.members.map(({ name }) => name).join(', ')}
      >
        <Icon shape={Users} /> {status.members.length}
      </span>
      <span class="pill" role="status" data-state={state}>
        {pillTexts[state] ?? 'Offline'}
      </span>
    </>
  );
  return (
    <Hud
      driver={driver}
      place={room}
      completedLevels={status.completedLevels}
      onLevel={onLevel}
      badges={badges}
      exits={<Exits />}
    >
      {state === 'reconnecting' && outage && (
        <section class="card advice" aria-label="Unavailable">
          <p role="status">{outage} Play carries on by itself when it is back.</p>
        </section>
      )}
      {state === 'offline' && (
        <section class="card advice" aria-label="Offline">
          <p>{outage ?? 'The server cannot be reached.'}</p>
          <Button isPrimary icon={RotateCcw} onClick={connection.retry}>
            Retry
          </Button>
        </section>
      )}
      {state === 'live' && status.isUnsaved && (
        <section class="card advice unsaved" aria-label="Not being saved">
          <p role="alert">
            <strong>This room is not being saved.</strong> You can play on, but tell the host.
          </p>
        </section>
      )}
      {state === 'live' && status.isShortOfPlayers && <TooFewPlayers status={status} />}
      {isRefusal(state) && <RefusalDialog refusal={state} connection={connection} />}
    </Hud>
  );
}
