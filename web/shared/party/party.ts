// One guest's connection to their party. It follows the party from page to page.
import { addressOf } from '#web/shared/online/api.ts';
import { Connection } from '#web/shell/connection.ts';
import { Emitter, Observable } from '#web/shell/observable.ts';

import {
  channels,
  type Command,
  type Emote,
  type Member,
  type PartyGame,
  type PartyState,
  protocolVersion,
  type Report,
  type Welcome,
} from './messages.ts';
import { forgetSeat, goWithSeat, lobbyPath, type Seat } from './seat.ts';

/** Within a socket's limit on a message. */
const levelPartBytes = 8000;
/** For the last message to be sent before the page goes. */
const leavingMs = 1000;

/** A game's end of a round. */
export interface MatchClient {
  /** Returns whether it could be read. */
  onMessage(bytes: Uint8Array): boolean;
  onLost?(): void;
}

/** Everything that the party's screens show. */
export interface PartyView extends Omit<Welcome, 'type'>, Omit<PartyState, 'type'> {
  isLeader: boolean;
  /** That of the latest round. */
  played: PartyGame | undefined;
  membersById: Map<number, Member>;
}

export class Party {
  /** Undefined until the server has first answered. */
  readonly view = new Observable<PartyView | undefined>(undefined);
  /** Of the round's present phase. */
  readonly secondsLeft = new Observable(0);
  /** Why the last command came to nothing. */
  readonly refusal = new Observable<string | undefined>(undefined);
  readonly emotes = new Emitter<Emote>();
  readonly connection: Connection;
  readonly seat: Seat;

  readonly #round: number | undefined;
  readonly #level = Promise.withResolvers<Uint8Array>();
  #wantsLevel = false;
  #welcome: Welcome | undefined;
  #match: MatchClient | undefined;
  /** Not until this connection has shown that the party is still in this page's round. */
  #isHearingMatch = false;
  #isGoing = false;

  /** `round` is the one that this page plays. The lobby has none. */
  constructor(seat: Seat, round?: number) {
    this.seat = seat;
    this.#round = round;
    this.connection = new Connection({
      address: addressOf('party/socket', { name: seat.name, version: String(protocolVersion) }),
      protocols: ['party', seat.pass, seat.key],
      onMessage: (bytes) => this.#isGoing || this.#receive(bytes[0], bytes.subarray(1)),
      onLost: () => this.#match?.onLost?.(),
    });
  }

  command(command: Command): void {
    this.refusal.value = undefined;
    this.#send(channels.party, new TextEncoder().encode(JSON.stringify(command)));
  }

  /** For a button. */
  handler(command: Command): () => void {
    return () => {
      this.command(command);
    };
  }

  startOwnLevel(game: string, title: string, source: Uint8Array, option: string): void {
    for (let sent = 0; sent < source.length; sent += levelPartBytes)
      this.#send(channels.level, source.subarray(sent, sent + levelPartBytes));
    this.command({ type: 'startOwn', game, title, option });
  }

  /** For good. */
  readonly leave = (): void => {
    const go = (): void => {
      location.assign(document.baseURI);
    };
    this.#isGoing = true;
    this.command({ type: 'leave' });
    forgetSeat(this.seat);
    this.connection.state.subscribe(go);
    setTimeout(go, leavingMs);
  };

  /** Resolves once the server has answered, if this page's round is still on. */
  arrival(): Promise<PartyView> {
    return new Promise((resolve) => {
      if (this.view.value) resolve(this.view.value);
      this.view.subscribe((view) => {
        if (view) resolve(view);
      });
    });
  }

  /** The source of this round's level. */
  level(): Promise<Uint8Array> {
    this.#wantsLevel = true;
    this.command({ type: 'fetchLevel' });
    return this.#level.promise;
  }

  /** The page is ready to play its round. */
  join(match: MatchClient): void {
    this.#match = match;
    this.#sayReady();
  }

  sendToMatch(messages: Uint8Array[]): void {
    for (const bytes of messages) this.#send(channels.match, bytes);
  }

  #sayReady(): void {
    if (this.#match && this.#round !== undefined) this.command({ type: 'ready', round: this.#round });
  }

  #send(channel: number, content: Uint8Array): void {
    const bytes = new Uint8Array(content.length + 1);
    bytes[0] = channel;
    bytes.set(content, 1);
    this.connection.send(bytes);
  }

  #receive(channel: number | undefined, content: Uint8Array): boolean {
    if (channel === channels.party) {
      this.#hear(JSON.parse(new TextDecoder().decode(content)) as Report);
    } else if (channel === channels.level) {
      this.#wantsLevel = false;
      this.#level.resolve(content);
    } else if (this.#match && this.#isHearingMatch) {
      return this.#match.onMessage(content);
    }
    return true;
  }

  #hear(report: Report): void {
    if (report.type === 'clock') this.secondsLeft.value = report.seconds;
    if (report.type === 'refusal') this.refusal.value = report.reason;
    if (report.type === 'emote') this.emotes.emit(report);
    if (report.type === 'state' && this.#welcome) this.#follow(this.#welcome, report);
    if (report.type !== 'welcome') return;
    this.#welcome = report;
    this.#isHearingMatch = false;
  }

  #follow(welcome: Welcome, state: PartyState): void {
    const played = welcome.games.find(({ id }) => id === state.game);
    const path = state.round?.page ?? lobbyPath;
    const isHere = location.pathname === new URL(path, document.baseURI).pathname;
    if (!isHere || state.round?.number !== this.#round) {
      this.#isGoing = true;
      goWithSeat(this.seat, path, state.round?.number);
      return;
    }
    if (!this.#isHearingMatch) {
      this.#isHearingMatch = true;
      if (this.#wantsLevel) this.command({ type: 'fetchLevel' });
      this.#sayReady();
    }
    const membersById = new Map(state.members.map((member) => [member.id, member]));
    this.view.value = { ...welcome, ...state, isLeader: state.leader === welcome.you, played, membersById };
  }
}
