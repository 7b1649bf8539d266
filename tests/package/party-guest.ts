// A guest of a party without a browser.
import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import type { TestContext } from 'node:test';
import { setTimeout } from 'node:timers/promises';

import { channels, type Command, type PartyState, protocolVersion, type Report } from '#web/shared/party/messages.ts';
import { pauseBefore } from '#web/shell/timeouts.ts';

import { until } from './program.ts';
import { fixture, varint } from './submissions.ts';

/** All that a browser keeps, and needs to come back as the same guest. */
export interface Seat {
  code: string;
  pass: string;
  key: string;
  name: string;
}

export const askParty = (site: string, what: string, fields: Record<string, string>, headers: HeadersInit = {}) =>
  fetch(`${site}/api/party/${what}`, { method: 'POST', body: new URLSearchParams(fields), headers });

async function seatIn(reply: Response, name: string): Promise<Seat> {
  assert.equal(reply.status, 200, await reply.clone().text());
  return { ...((await reply.json()) as Pick<Seat, 'code' | 'pass'>), key: randomUUID(), name };
}

export const startParty = async (site: string, name: string, cookie = ''): Promise<Seat> =>
  seatIn(await askParty(site, 'start', { name }, { cookie }), name);

/** A whole link will do for the code. */
export const joinParty = async (site: string, code: string, name: string): Promise<Seat> =>
  seatIn(await askParty(site, 'join', { code, name }), name);

/** One socket's time in the party. */
export class Guest {
  id = 0;
  state: PartyState | undefined;
  closeCode: number | undefined;

  readonly #socket: WebSocket;

  constructor(t: TestContext, site: string, { pass, key, name }: Seat) {
    const query = new URLSearchParams({ name, version: String(protocolVersion) }).toString();
    this.#socket = new WebSocket(`${site.replace('http', 'ws')}/api/party/socket?${query}`, ['party', pass, key]);
    this.#socket.binaryType = 'arraybuffer';
    this.#socket.onmessage = ({ data }) => {
      const bytes = Buffer.from(data as ArrayBuffer);
      if (bytes[0] === channels.party) this.#hear(JSON.parse(bytes.subarray(1).toString()) as Report);
    };
    this.#socket.onclose = ({ code }) => (this.closeCode = code);
    this.#socket.onerror = () => (this.closeCode ??= 1006);
    t.after(() => {
      this.#socket.close();
    });
  }

  /** Of those who are connected. */
  get points(): Record<string, number> {
    const here = this.state?.members.filter(({ isHere }) => isHere) ?? [];
    return Object.fromEntries(here.map(({ name, points }) => [name, points]));
  }

  command(command: Command): void {
    this.send(channels.party, Buffer.from(JSON.stringify(command)));
  }

  send(channel: number, content: Uint8Array): void {
    this.#socket.send(Buffer.concat([Buffer.of(channel), content]));
  }

  #hear(report: Report): void {
    if (report.type === 'welcome') this.id = report.you;
    if (report.type === 'state') this.state = report;
    if (report.type === 'refusal') assert.fail(report.reason);
  }
}

/** Tries again for as long as the socket closes, as the page does. */
export async function enterParty(t: TestContext, site: string, seat: Seat): Promise<Guest> {
  for (let attempt = 0; ; ++attempt) {
    await setTimeout(pauseBefore(attempt), undefined, { signal: t.signal });
    const guest = new Guest(t, site, seat);
    await until(`${seat.name} has an answer`, () => guest.state ?? guest.closeCode);
    if (guest.state) return guest;
  }
}

/** A round of Park on the leader's own map, in which only the winner parks. It may be the leader. */
export async function playRound(leader: Guest, winner: Guest): Promise<void> {
  const guests = new Set([leader, winner]);
  leader.send(channels.level, fixture('skittles.json'));
  leader.command({ type: 'startOwn', game: 'park', title: 'Skittles' });
  for (const guest of guests) {
    const round = await until('the round is loading', () => guest.state?.round);
    guest.command({ type: 'ready', round: round.number });
  }
  await until('the countdown is over', () => winner.state?.round?.phase === 'playing');

  const run = fixture('runs/skittles.replay');
  const lastRunPart = [2, 1]; // As in src/engine/net/race_messages.cpp.
  winner.send(channels.match, Buffer.concat([Buffer.of(...lastRunPart, ...varint(run.length)), run]));
  await until('the run is checked', () => leader.state?.round?.entrants.some(({ hasFinished }) => hasFinished));
  leader.command({ type: 'endRound' });
  for (const guest of guests) await until('the round is over', () => guest.state?.round === undefined);
}
