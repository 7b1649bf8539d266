// A player of Cursors without a browser: the client that ships, and the page's own patience in reconnecting.
import assert from 'node:assert/strict';

import createCursors, { type Frame, type Point, type Status } from '#wasm/cursors.js';
import { pauseBefore, silenceMs, steadyMs } from '#web/shell/timeouts.ts';

import { startInNode } from '../../tools/park-module.ts';

const module = await startInNode(createCursors, 'cursors');
const screen = { x: 1600, y: 1200 };
const frameMs = 1000 / 30;
const firstRefusalCode = 4000;

export const socketAddress = (site: string, room: string): string =>
  `${site.replace('http', 'ws')}/api/cursors/socket?room=${room}&version=${String(module.protocolVersion)}`;

/** One socket's time in the room. Times are of `performance.now()`. */
export interface Stay {
  firstHeardMs: number;
  lastHeardMs: number;
  /** Where the first body was, frame by frame. */
  sightings: { atMs: number; x: number }[];
}

export class CursorsPlayer {
  readonly client = new module.Client();
  readonly stays: Stay[] = [];
  /** Why it has stopped trying. */
  refusalCode: number | undefined;

  readonly #address: string;
  readonly #cookie: string;
  readonly #frames: NodeJS.Timeout;
  #socket: WebSocket | undefined;
  #stay: Stay | undefined;
  #timer: NodeJS.Timeout | undefined;
  #attempt = 0;
  #aim: (() => Point) | undefined;
  #lastFrameMs = performance.now();

  constructor(site: string, room: string, cookie: string) {
    this.#address = socketAddress(site, room);
    this.#cookie = cookie;
    this.client.resize(screen, 0);
    this.#frames = setInterval(this.#runFrame, frameMs);
    this.#open();
  }

  get isLive(): boolean {
    return (this.#stay?.sightings.length ?? 0) > 0;
  }

  get status(): Status {
    return module.statusOf(this.client);
  }

  get block(): Point {
    return this.#frame.bodies[0]?.position ?? assert.fail('the level has no body');
  }

  /** Presses at a point of the world, and from then on holds the pointer wherever `aim` says. */
  drag(from: Point, aim: () => Point): void {
    this.client.letGo();
    this.client.press(this.#contactAt(from));
    this.#aim = aim;
  }

  leave(): void {
    clearInterval(this.#frames);
    this.#close();
  }

  get #frame(): Frame {
    return module.frameOf(this.client) ?? assert.fail('there is no picture yet');
  }

  #contactAt({ x, y }: Point) {
    const { centre, zoom } = this.#frame;
    const pixel = { x: (x - centre.x) * zoom + screen.x / 2, y: (y - centre.y) * zoom + screen.y / 2 };
    return { id: 1, pixel, isTouch: false, timeS: performance.now() / 1000 };
  }

  readonly #runFrame = (): void => {
    const atMs = performance.now();
    this.client.advance((atMs - this.#lastFrameMs) / 1000);
    this.#lastFrameMs = atMs;
    const body = module.frameOf(this.client)?.bodies[0];
    if (body) this.#stay?.sightings.push({ atMs, x: body.position.x });
    // Without a pointer it would send nothing, and the room would put its cursor away.
    if (body) this.client.move(this.#contactAt(this.#aim?.() ?? this.#frame.centre));
    for (const bytes of this.client.takeOutgoing()) if (this.#stay) this.#socket?.send(bytes);
  };

  #open(): void {
    const socket = new WebSocket(this.#address, { headers: { cookie: this.#cookie } });
    this.#socket = socket;
    socket.binaryType = 'arraybuffer';
    socket.onmessage = ({ data }) => {
      const atMs = performance.now();
      if (!this.#stay) this.stays.push((this.#stay = { firstHeardMs: atMs, lastHeardMs: atMs, sightings: [] }));
      this.#stay.lastHeardMs = atMs;
      this.#timer?.refresh();
      assert.ok(this.client.receive(data as ArrayBuffer));
    };
    socket.onclose = ({ code }) => {
      this.#lose(code >= firstRefusalCode ? code : undefined);
    };
    socket.onerror = () => {
      this.#lose(undefined);
    };
    this.#timer = setTimeout(() => {
      this.#lose(undefined);
    }, silenceMs);
  }

  #close(): void {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    this.#socket.onmessage = this.#socket.onclose = this.#socket.onerror = null;
    this.#socket.close();
    this.#socket = this.#stay = undefined;
  }

  #lose(refusalCode: number | undefined): void {
    if (this.#stay && performance.now() - this.#stay.firstHeardMs > steadyMs) this.#attempt = 0;
    this.#close();
    this.client.loseRoom();
    this.#aim = undefined;
    this.refusalCode = refusalCode;
    if (refusalCode !== undefined) return;
    this.#timer = setTimeout(() => {
      this.#open();
    }, pauseBefore(this.#attempt++));
  }
}
