// What Cursors asks of the server outside a room.
import { isRecord } from '#web/shell/storage.ts';

export const paths = { lobby: 'cursors', practice: 'cursors/practice' };

export interface Me {
  name: string;
  colour: string;
  /** Shows that a form came from this site. */
  token: string;
}

export interface RoomListing {
  name: string;
  players: number;
  level: number;
  levelTitle: string;
  canDelete: boolean;
}

export function goToSignIn(): void {
  location.assign(new URL(`login?${String(new URLSearchParams({ return: location.pathname }))}`, document.baseURI));
}

/** Throws a sentence for the player. Someone who is signed out is sent to sign in. */
async function ask(path: string, form?: Record<string, string>): Promise<unknown> {
  const post = form && { method: 'POST', body: new URLSearchParams(form) };
  const response = await fetch(`api/${path}`, { ...post, signal: AbortSignal.timeout(10_000) }).catch(
    (cause: unknown) => {
      throw new Error('The server cannot be reached.', { cause });
    },
  );
  if (response.status === 401) goToSignIn();
  const answer: unknown = await response.json().catch(() => undefined);
  if (response.ok) return answer;
  throw new Error(
    isRecord(answer) && typeof answer.error === 'string'
      ? answer.error
      : `The server answered ${String(response.status)}.`,
  );
}

export const whoAmI = async (): Promise<Me> => (await ask('me')) as Me;
export const listRooms = async (): Promise<RoomListing[]> =>
  ((await ask('cursors/rooms')) as { rooms: RoomListing[] }).rooms;

// The token is fetched afresh, since another tab may have signed in again meanwhile.
export const createRoom = async (name: string): Promise<unknown> =>
  ask('cursors/rooms', { token: (await whoAmI()).token, name });
export const deleteRoom = async (name: string): Promise<unknown> =>
  ask('cursors/rooms/delete', { token: (await whoAmI()).token, name });
