// The list of rooms.
import { ArrowLeft, Dumbbell, Plus, Trash2, Users } from 'lucide';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';

import { Button } from '#web/shell/components/button.tsx';
import { Fault } from '#web/shell/components/fault.tsx';
import { Icon } from '#web/shell/components/icon.tsx';
import { counted } from '#web/shell/counted.ts';
import { reasonOf } from '#web/shell/loading.ts';

import { createRoom, deleteRoom, listRooms, paths, type RoomListing } from './api.ts';
import { PlayerChip, SignOut, useMe } from './hud/player.tsx';

const refreshMs = 1500;

/** The rooms as last heard, and why they could not be heard again. */
function useRooms(): [RoomListing[] | undefined, string | undefined] {
  const [rooms, setRooms] = useState<RoomListing[]>();
  const [fault, setFault] = useState<string>();
  useEffect(() => {
    const refresh = async (): Promise<void> => {
      try {
        if (!document.hidden) setRooms(await listRooms());
        setFault(undefined);
      } catch (error) {
        setFault(reasonOf(error));
      }
      setTimeout(() => void refresh(), refreshMs);
    };
    void refresh();
  }, []);
  return [rooms, fault];
}

function RoomRow({ room, onFault }: { room: RoomListing; onFault: (reason: string) => void }): JSX.Element {
  const { name, players, level, levelTitle, canDelete } = room;
  const [step, setStep] = useState<'asking' | 'deleted'>();
  const remove = (): void => {
    deleteRoom(name).then(
      () => {
        setStep('deleted');
      },
      (error: unknown) => {
        onFault(reasonOf(error));
      },
    );
  };
  if (step === 'asking' && canDelete) {
    return (
      <li class="asking">
        <p role="alert">Delete {name} and its progress?</p>
        <Button icon={Trash2} onClick={remove}>
          Delete
        </Button>
        <Button
          onClick={() => {
            setStep(undefined);
          }}
        >
          Keep
        </Button>
      </li>
    );
  }
  return (
    <li hidden={step === 'deleted'}>
      <a href={`${paths.lobby}/${name}`}>
        <strong>{name}</strong>
        <small>
          Level {level} · {levelTitle}
        </small>
        <span class="head-count" data-occupied={players > 0 || undefined}>
          <Icon shape={Users} /> {counted(players, 'player')}
        </span>
      </a>
      {canDelete && (
        <Button
          icon={Trash2}
          label={`Delete ${name}`}
          onClick={() => {
            setStep('asking');
          }}
        />
      )}
    </li>
  );
}

export function Lobby(): JSX.Element {
  const me = useMe();
  const [rooms, outage] = useRooms();
  const [name, setName] = useState('');
  const [fault, setFault] = useState<string>();
  const create = (event: SubmitEvent): void => {
    event.preventDefault();
    createRoom(name.trim()).then(
      () => {
        location.assign(new URL(`${paths.lobby}/${name.trim()}`, document.baseURI));
      },
      (error: unknown) => {
        setFault(reasonOf(error));
      },
    );
  };
  return (
    <main class="lobby">
      <header>
        <Button icon={ArrowLeft} label="All games" href="./" />
        <h1>Cursors</h1>
        {me && <PlayerChip {...me} />}
        <SignOut me={me} />
      </header>
      <p>Join a room with a friend and pull together. Tap empty space to whistle: it is all the chat there is.</p>
      <Fault reason={outage ?? fault} />
      <form onSubmit={create}>
        <input
          class="field"
          aria-label="Name of a new room"
          placeholder="new-room-name"
          autocapitalize="none"
          autocomplete="off"
          spellcheck={false}
          value={name}
          onInput={({ currentTarget }) => {
            setName(currentTarget.value);
          }}
        />
        <button class="button primary">
          <Icon shape={Plus} /> Create room
        </button>
      </form>
      <ul class="rooms" aria-label="Rooms" aria-busy={!rooms}>
        {rooms?.map((room) => (
          <RoomRow key={room.name} room={room} onFault={setFault} />
        ))}
      </ul>
      <noscript>Cursors needs JavaScript, which is switched off.</noscript>
      <Button icon={Dumbbell} href={paths.practice}>
        Practise on your own
      </Button>
    </main>
  );
}
