// What Cursors asks of the server outside a room. Someone who is signed out is sent to sign in.
import { addressOf, ask, askWhoIAm, type Me, SignedOut, signInAddress } from '#web/shared/online/api.ts';

export const paths = { lobby: 'cursors', practice: 'cursors/practice' };

export interface RoomListing {
  name: string;
  players: number;
  level: number;
  levelTitle: string;
  canDelete: boolean;
}

export function goToSignIn(): void {
  location.assign(new URL(signInAddress(), document.baseURI));
}

function signInIfAsked(error: unknown): never {
  if (error instanceof SignedOut) goToSignIn();
  throw error;
}

export const whoAmI = (): Promise<Me> => askWhoIAm().catch(signInIfAsked);

export const listRooms = (): Promise<RoomListing[]> =>
  ask<{ rooms: RoomListing[] }>(addressOf('cursors/rooms')).then(({ rooms }) => rooms, signInIfAsked);

// The token is fetched afresh, since another tab may have signed in again meanwhile.
const post = async (path: string, name: string): Promise<unknown> =>
  ask(addressOf(path), new URLSearchParams({ token: (await whoAmI()).token, name })).catch(signInIfAsked);

export const createRoom = (name: string): Promise<unknown> => post('cursors/rooms', name);
export const deleteRoom = (name: string): Promise<unknown> => post('cursors/rooms/delete', name);
