// The socket to a room, kept up for as long as there is any point in trying.
import { Observable } from './observable.ts';
import { pauseBefore, silenceMs, steadyMs } from './timeouts.ts';

/** From close code 4000, as in src/engine/net/room_game.h. */
const closeReasons = [
  'reload',
  'takenOver',
  'signedOut',
  'noSuchRoom',
  'roomFull',
  'misbehaved',
  'newerSave',
  'removed',
  'locked',
  'idle',
] as const;

type CloseReason = (typeof closeReasons)[number];
/** These are for the player to answer. */
export type Refusal = Exclude<CloseReason, 'misbehaved'>;
export type LinkState = 'connecting' | 'live' | 'reconnecting' | 'offline' | Refusal;

const giveUpMs = 120_000;

interface Room {
  /** From the site's root, with its query. */
  address: string;
  protocols?: string[];
  /** Returns whether it could be read. */
  onMessage(bytes: Uint8Array<ArrayBuffer>): boolean;
  onLost(): void;
  /** A browser is not told why a socket was refused. This may ask the server, and give its words. */
  explainOutage?(): Promise<string | undefined>;
}

export class Connection {
  readonly state = new Observable<LinkState>('connecting');
  /** The server's own words, while it answers but cannot host the room. */
  readonly outage = new Observable<string | undefined>(undefined);

  readonly #room: Room;
  #socket: WebSocket | undefined;
  #timer: number | undefined;
  #attempt = 0;
  #lastHeardMs = 0;
  #changedMs = Date.now();

  constructor(room: Room) {
    this.#room = room;
    const retryAtOnce = (): void => {
      const isTrying = this.state.value === 'reconnecting' || this.state.value === 'offline';
      if (isTrying && !this.#socket && !document.hidden) this.retry();
    };
    addEventListener('online', retryAtOnce);
    document.addEventListener('visibilitychange', retryAtOnce);
    this.#open();
  }

  readonly retry = (): void => {
    this.#attempt = 0;
    this.#setState('reconnecting');
    this.#open();
  };

  /** Until retry() is called. */
  close(): void {
    this.#lose('idle');
  }

  send(bytes: BufferSource): void {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(bytes);
  }

  #open(): void {
    this.#close();
    const url = new URL(this.#room.address, document.baseURI);
    url.protocol = url.protocol.replace('http', 'ws');
    const socket = new WebSocket(url, this.#room.protocols);
    this.#socket = socket;
    socket.binaryType = 'arraybuffer';
    socket.onmessage = ({ data }: MessageEvent<ArrayBuffer>) => {
      this.#lastHeardMs = Date.now();
      this.#setState('live');
      if (!this.#room.onMessage(new Uint8Array(data))) this.#lose('reload');
    };
    socket.onclose = ({ code }) => {
      this.#lose(closeReasons[code - 4000]);
    };
    this.#lastHeardMs = Date.now();
    this.#watch();
  }

  #watch(): void {
    const leftMs = this.#lastHeardMs + silenceMs - Date.now();
    if (leftMs <= 0) this.#lose(undefined);
    else
      this.#timer = window.setTimeout(() => {
        this.#watch();
      }, leftMs);
  }

  #close(): void {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = undefined;
  }

  #lose(closeReason: CloseReason | undefined): void {
    this.#close();
    this.#room.onLost();
    if (closeReason !== undefined && closeReason !== 'misbehaved') this.#setState(closeReason);
    else this.#tryAgain();
  }

  #tryAgain(): void {
    if (this.state.value === 'live') {
      this.outage.value = undefined;
      if (Date.now() - this.#changedMs > steadyMs) this.#attempt = 0;
    } else {
      void this.#room.explainOutage?.().then((words) => (this.outage.value = words));
    }
    this.#setState('reconnecting');
    if (Date.now() - this.#changedMs >= giveUpMs) this.#setState('offline');
    else
      this.#timer = window.setTimeout(() => {
        this.#open();
      }, pauseBefore(this.#attempt++));
  }

  #setState(state: LinkState): void {
    if (state !== this.state.value) this.#changedMs = Date.now();
    this.state.value = state;
  }
}
