// Cursors from outside: a server of the test's own, and players who use a mouse.
import { execFileSync } from 'node:child_process';

import { expect, type Page } from '@playwright/test';

import type { Frame, Point, Scenery, Status } from '#wasm/cursors.js';

import { installClock, runFrames, type Server, startServer } from '../../../tools/automation.ts';
import { test as base, expectNoOtherErrors, watchForErrors } from './test.ts';

type State = Status & { scenery: Scenery; frame: Frame; rings: number; pins?: Point[] };

export const password = 'Heave-ho-2';
/** What a browser prints while the server is away. */
export const outageErrors = /WebSocket connection|ERR_CONNECTION|ERR_EMPTY_RESPONSE/;
/** For what has to be dragged or waited out in real time. */
export const patiently = { timeout: 45_000, intervals: [100] };

export const beside = ({ x, y }: Point, right: number, down: number) => ({ x: x + right, y: y + down });
export const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

/** A server and its operator. Each test has one, with accounts and rooms of its own. */
export class Host {
  readonly url: string;
  readonly port: number;
  readonly #options: string[];
  #server: Server;

  static async start(subPath = '', ...options: string[]) {
    if (subPath) options.push('--public-url', `http://localhost/${subPath}`);
    return new Host(await startServer(...options), subPath, options);
  }

  constructor(server: Server, subPath: string, options: string[]) {
    this.#server = server;
    this.#options = options;
    this.url = server.url + subPath;
    this.port = server.port;
  }

  get data() {
    return this.#server.data;
  }

  get partyLink() {
    return this.#server.party;
  }

  /** Runs `tinkeryard user`, and returns what it prints. */
  user(words: string[], input = '') {
    const program = new URL('../../../build/tinkeryard', import.meta.url).pathname;
    return execFileSync(program, ['user', ...words, '--data', this.#server.data], { input, stdio: 'pipe' }).toString();
  }

  addAccount(name: string, ...options: string[]) {
    this.user(['add', name, ...options], password);
  }

  /** A limit on the size of its files stands in for a disk with no room. */
  setDiskFull(isFull: boolean) {
    execFileSync('prlimit', [`--pid=${this.#server.pid}`, `--fsize=${isFull ? 0 : 'unlimited'}:`]);
  }

  crash() {
    return this.#server.kill();
  }

  async restart() {
    this.#server = await startServer('--port', String(this.port), '--data', this.#server.data, ...this.#options);
  }

  stop() {
    this.#server.stop();
  }
}

/** Points are in the world's px, unless they are called pixels. */
export class Player {
  readonly page: Page;
  readonly name: string;

  constructor(page: Page, name: string) {
    this.page = page;
    this.name = name;
  }

  control(name: string | RegExp) {
    const named = { name, exact: true };
    const { page } = this;
    return page.getByRole('button', named).or(page.getByRole('link', named)).or(page.getByRole('switch', named));
  }

  async press(...names: (string | RegExp)[]) {
    for (const name of names) await this.control(name).click();
  }

  card(name: string) {
    return this.page.getByRole('region', { name });
  }

  dialog(name: string) {
    return this.page.getByRole('dialog', { name });
  }

  async signIn(secret = password) {
    await this.page.getByLabel('Username').fill(this.name);
    await this.page.getByLabel('Password').fill(secret);
    await this.press('Sign in');
  }

  /** Makes the account and posts the form without a page, which is quicker and caches nothing. */
  async signInUnseen(host: Host, ...accountOptions: string[]) {
    host.addAccount(this.name, ...accountOptions);
    const { request } = this.page;
    const form = await (await request.get(`${host.url}login`)).text();
    const [, token] = /name="token" value="([^"]+)"/.exec(form);
    await request.post(`${host.url}login`, { form: { token, username: this.name, password } });
  }

  async enter({ url }: { url: string }, room = 'main') {
    await this.page.goto(`${url}cursors/${room}`);
    await this.expectLive();
  }

  async join(host: Host, ...accountOptions: string[]) {
    await this.signInUnseen(host, ...accountOptions);
    await this.enter(host);
  }

  async expectLink(text: string) {
    await expect(this.page.locator('.pill')).toHaveText(text, { timeout: patiently.timeout });
  }

  async expectLive() {
    await this.expectLink('Live');
    await this.sees(({ frame }) => frame?.cursors.length).toBeGreaterThan(0);
  }

  state() {
    return this.page.evaluate(() => window.tinkeryardState() as State);
  }

  sees<Value>(read: (state: State) => Value) {
    return expect.poll(async () => read(await this.state()), { ...patiently, message: `What ${this.name} sees` });
  }

  seesCursorsOf(...names: string[]) {
    return this.sees(({ frame }) => frame?.cursors.map(({ name }) => name).sort()).toEqual(names);
  }

  async block() {
    return (await this.state()).frame.bodies[0].position;
  }

  async pixelOf({ x, y }: Point) {
    const { centre, zoom } = (await this.state()).frame;
    const { width, height } = this.page.viewportSize();
    return { x: width / 2 + (x - centre.x) * zoom, y: height / 2 + (y - centre.y) * zoom };
  }

  async pointAt(point: Point) {
    const { x, y } = await this.pixelOf(point);
    await this.page.mouse.move(x, y);
  }

  async drag(from: Point, to: Point) {
    await this.pointAt(from);
    await this.page.mouse.down();
    await this.pointAt(to);
  }

  async whistleAt(point: Point) {
    const { x, y } = await this.pixelOf(point);
    await this.page.mouse.click(x, y);
  }

  proposeLevel(level: number) {
    return this.press('Menu', new RegExp(`^${level} `));
  }

  /** Only for a player who is alone, and so needs nobody's vote. */
  async switchToLevel(level: number) {
    await this.proposeLevel(level);
    await this.sees((state) => state.frame && state.level).toBe(level);
  }
}

/** A player in practice, where time passes only when told to. */
export class Solo extends Player {
  async practise(level: number) {
    await this.page.goto(`cursors/practice?level=${level}`);
    await expect(this.control('Menu')).toBeVisible();
    await this.frames(3);
  }

  frames(count: number, { draws = false } = {}) {
    return runFrames(this.page, count, { draws });
  }
}

/** Level 2's way round the wall, for two cursors that hold the top and the bottom of its block. */
export const roundTheWall = [
  { aim: { x: 4820, y: 5455 }, isDone: ({ y }: Point) => y > 5190 },
  { aim: { x: 5385, y: 5320 }, isDone: ({ x }: Point) => x > 5140 },
  { aim: { x: 5745, y: 4520 }, isDone: ({ y }: Point) => y < 4880 },
];

/** Runs in the page. A room goes by real time, but painting all its frames in software would take most of a core. */
function paintSeldom() {
  let count = 0;
  window.tinkeryardClock ??= { nextFrame: (run) => requestAnimationFrame((nowMs) => run(nowMs, ++count % 20 === 1)) };
}

interface Fixtures {
  subPath: string;
  host: Host;
  /** Has the test's own page. */
  ada: Player;
  /** Has a browser context of his own. */
  bob: Player;
  solo: Solo;
}

export const test = base.extend<Fixtures>({
  viewport: { width: 800, height: 600 },
  subPath: ['', { option: true }],
  host: async ({ browser, subPath }, use) => {
    const host = await Host.start(subPath);
    await use(host);
    // A page that outlived its server would complain of it.
    for (const page of browser.contexts().flatMap((context) => context.pages())) await page.close();
    host.stop();
  },
  ada: async ({ context, page }, use) => {
    await context.addInitScript(paintSeldom);
    await use(new Player(page, 'ada'));
  },
  bob: async ({ browser, expectedErrors }, use) => {
    const context = await browser.newContext({ serviceWorkers: 'block' });
    const errors = await watchForErrors(context);
    await context.addInitScript(paintSeldom);
    await use(new Player(await context.newPage(), 'bob'));
    await context.close();
    expectNoOtherErrors(errors, expectedErrors);
  },
  solo: async ({ context, page }, use) => {
    await installClock(context);
    await use(new Solo(page, 'solo'));
  },
});

/** Both are in the room `main`, on this level, and see each other. */
export async function meet(host: Host, ada: Player, bob: Player, level = 1) {
  await Promise.all([ada.join(host), bob.signInUnseen(host)]);
  if (level !== 1) await ada.switchToLevel(level);
  await bob.enter(host);
  for (const player of [ada, bob]) await player.seesCursorsOf('ada', 'bob');
}
