// The socket to a room, kept up for as long as there is any point in trying.
import type { MainModule } from '#wasm/cursors.js';
import { Unavailable } from '#web/shared/online/api.ts';
import { Observable } from '#web/shell/observable.ts';

import { goToSignIn, whoAmI } from './api.ts';
import { pauseBefore, silenceMs, steadyMs } from './timeouts.ts';

type CloseReason = NonNullable<ReturnType<MainModule['closeReasonOf']>>;
/** These are for the player to answer. */
export type Refusal = Exclude<CloseReason, 'signedOut' | 'misbehaved'>;
export type LinkState = 'connecting' | 'live' | 'reconnecting' | 'offline' | Refusal;

const giveUpMs = 120_000;

interface Listener {
  /** Returns whether it could be read. */
  onMessage(bytes: ArrayBuffer): boolean;
  onLost(): void;
}

export class Connection {
  readonly state = new Observable<LinkState>('connecting');
  /** The server's own words, while it answers but cannot host the room. */
  readonly outage = new Observable<string | undefined>(undefined);

  readonly #module: MainModule;
  readonly #url: URL;
  readonly #listener: Listener;
  #socket: WebSocket | undefined;
  #timer: number | undefined;
  #attempt = 0;
  #lastHeardMs = 0;
  #changedMs = Date.now();

  constructor(module: MainModule, room: string, listener: Listener) {
    this.#module = module;
    this.#listener = listener;
    this.#url = new URL('api/cursors/socket', document.baseURI);
    this.#url.protocol = this.#url.protocol.replace('http', 'ws');
    this.#url.search = String(new URLSearchParams({ room, version: String(module.protocolVersion) }));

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

  send(bytes: BufferSource): void {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(bytes);
  }

  #open(): void {
    this.#close();
    const socket = new WebSocket(this.#url);
    this.#socket = socket;
    socket.binaryType = 'arraybuffer';
    socket.onmessage = ({ data }: MessageEvent<ArrayBuffer>) => {
      this.#lastHeardMs = Date.now();
      this.#setState('live');
      if (!this.#listener.onMessage(data)) this.#lose('reload');
    };
    socket.onclose = ({ code }) => {
      this.#lose(this.#module.closeReasonOf(code));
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
    this.#listener.onLost();
    if (closeReason === 'signedOut') goToSignIn();
    else if (closeReason !== undefined && closeReason !== 'misbehaved') this.#setState(closeReason);
    else this.#tryAgain();
  }

  #tryAgain(): void {
    if (this.state.value === 'live') {
      this.outage.value = undefined;
      if (Date.now() - this.#changedMs > steadyMs) this.#attempt = 0;
    } else {
      // A browser is not told why a socket was refused, and the sign-in may have ended or the database be away.
      whoAmI().then(
        () => (this.outage.value = undefined),
        (error: unknown) => (this.outage.value = error instanceof Unavailable ? error.message : undefined),
      );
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
