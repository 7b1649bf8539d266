// What makes a browser one guest of one party. It needs no cookie, and outlasts a reload even with no storage.
import { fragmentOf } from '#web/shell/address.ts';
import { toBase64 } from '#web/shell/packed-text.ts';
import { browserOnlyPrefix, isRecord, Slot } from '#web/shell/storage.ts';

export interface Seat {
  code: string;
  /** The party's, which the server gives for its code. */
  pass: string;
  /** The guest's own. Whoever has it is that guest. */
  key: string;
  name: string;
}

export const lobbyPath = 'party';

const seatSlot = new Slot(`${browserOnlyPrefix}party`);
const nameSlot = new Slot(`${browserOnlyPrefix}nickname`);

function seatIn(data: unknown): Seat | undefined {
  const { code, pass, key, name } = isRecord(data) ? data : {};
  const isWord = (word: unknown): word is string => typeof word === 'string' && /^[\w-]+$/.test(word);
  return isWord(code) && isWord(pass) && isWord(key) && typeof name === 'string'
    ? { code, pass, key, name }
    : undefined;
}

function dataIn(slot: Slot): unknown {
  const stored = slot.read();
  return stored.state === 'found' ? stored.data : undefined;
}

/** A code that leads to the same party keeps the same guest. */
export function keyFor(pass: string): string {
  const seat = seatIn(dataIn(seatSlot));
  return seat?.pass === pass ? seat.key : toBase64(crypto.getRandomValues(new Uint8Array(18)));
}

export function lastNickname(): string {
  const name = dataIn(nameSlot);
  return typeof name === 'string' ? name : '';
}

/** Of the party in which this browser has a seat. */
export const lastCode = (): string | undefined => seatIn(dataIn(seatSlot))?.code;

/** The address is left with only the code, so that it can be passed on. */
export function keepSeat(seat: Seat): void {
  seatSlot.write(seat);
  nameSlot.write(seat.name);
  history.replaceState(seat, '', `${location.pathname}${location.search}#${seat.code}`);
}

export function forgetSeat(seat: Seat): void {
  if (seatIn(dataIn(seatSlot))?.key === seat.key) seatSlot.put(undefined);
  history.replaceState(null, '', location.pathname + location.search);
}

/** What the address has in place of a code, if it was not reached from another of the party's pages. */
export function codeInAddress(): string {
  const fragment = fragmentOf(location.hash);
  return fragment.includes('=') ? '' : fragment;
}

/** From the page before, this tab or this browser. A link to another party finds none. */
export function findSeat(): Seat | undefined {
  const handedOver = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  const code = codeInAddress();
  const seats = [handedOver, history.state, dataIn(seatSlot)].map(seatIn);
  const seat = seats.find((each) => each && (code === '' || each.code === code));
  if (seat) keepSeat(seat);
  return seat;
}

/** In place of this page, so that Back does not lead to one that would only send the player on again. */
export function goWithSeat(seat: Seat, path: string, round?: number): void {
  const url = new URL(path, document.baseURI);
  const quality = new URLSearchParams(location.search).get('quality');
  if (quality !== null) url.searchParams.set('quality', quality);
  if (round !== undefined) url.searchParams.set('round', String(round));
  url.hash = String(new URLSearchParams({ ...seat }));
  const isSamePage = url.pathname + url.search === location.pathname + location.search;
  if (isSamePage) location.reload();
  else location.replace(url);
}
