// Joins a client in the module to the page: frames and the pointer go in, a picture, sounds and a status come out.
import type { Client, MainModule, Scenery, Status } from '#wasm/cursors.js';
import { frames } from '#web/shell/frames.ts';
import { Observable } from '#web/shell/observable.ts';

import { Painter, type PracticeOverlay } from './painter/painter.ts';
import { bindPointer, type PointerBackend } from './pointer.ts';
import { recordCompleted, watchProgress } from './progress.ts';
import { playCue, ScrapeSound } from './sounds.ts';
import type { ProgressRules } from './stored.ts';

/** What an online room and solo practice each supply. */
export interface Backend extends PointerBackend {
  module: Pick<MainModule, 'sceneryOf' | 'frameOf' | 'statusOf' | 'statusSerial' | 'takeCues'> & ProgressRules;
  client: Client;
  advance(elapsedSeconds: number): void;
  /** For a hold that is interrupted. */
  letGo(): void;
  /** After every command: passes on what has come of it. */
  flush(): void;
  /** Only in practice. */
  overlay?(): PracticeOverlay;
}

const bannerMs = 3500;

export class Driver {
  readonly status: Observable<Status>;
  readonly scenery = new Observable<Scenery | undefined>(undefined);
  /** While a level's title is on show, the id of the timer that will hide it. */
  readonly banner = new Observable<number | undefined>(undefined);

  readonly #backend: Backend;
  readonly #painter: Painter;
  readonly #scrape = new ScrapeSound();
  #geometrySerial = 0;
  #statusSerial = 0;

  constructor(backend: Backend, canvas: HTMLCanvasElement) {
    const { module, client } = backend;
    this.#backend = backend;
    this.#painter = new Painter(canvas);
    this.status = new Observable(module.statusOf(client));
    watchProgress(module);

    const resize = (): void => {
      // The bar, and as much again below, unless the screen is too low to spare it.
      const covered = Math.min(110, canvas.clientHeight / 8);
      client.resize({ x: canvas.clientWidth, y: canvas.clientHeight }, covered);
    };
    resize();
    new ResizeObserver(resize).observe(canvas);
    bindPointer(canvas, backend, this);
    document.addEventListener('visibilitychange', () => {
      this.#scrape.stop();
    });
    frames.subscribe(({ elapsedSeconds, draws }) => {
      this.act(() => {
        backend.advance(elapsedSeconds);
      });
      const frame = module.frameOf(client);
      if (!frame) return;
      this.#scrape.follow(frame);
      if (!draws) return;
      const { vote, isComplete } = this.status.value;
      const hasCard = vote !== undefined || isComplete || this.banner.value !== undefined;
      this.#painter.draw(frame, { overlay: backend.overlay?.(), elapsedSeconds, hasCard });
    });
    window.tinkeryardState = () => ({
      ...module.statusOf(client),
      ...backend.overlay?.(),
      scenery: this.scenery.value,
      frame: module.frameOf(client),
      rings: this.#painter.effects.ringsMade,
    });
  }

  /** Everything that touches the client goes through here, so that what follows from it is sent, shown and heard. */
  readonly act = (command: (client: Client) => void): void => {
    const { module, client } = this.#backend;
    command(client);
    this.#backend.flush();
    if (client.geometrySerial() !== this.#geometrySerial) {
      this.#geometrySerial = client.geometrySerial();
      const isFirst = !this.scenery.value;
      this.scenery.value = module.sceneryOf(client);
      this.#painter.show(this.scenery.value);
      if (isFirst) this.showBanner();
    }
    if (module.statusSerial(client) !== this.#statusSerial) {
      this.#statusSerial = module.statusSerial(client);
      this.status.value = module.statusOf(client);
    }
    const completedLevel = client.takeCompletedLevel();
    if (completedLevel > 0) recordCompleted(module, completedLevel, client.puzzleCount());
    for (const cue of module.takeCues(client)) {
      playCue(cue);
      // A hidden page draws nothing, and must not find a backlog of effects when it is shown again.
      if (!document.hidden) this.#painter.effects.start(cue);
      if (cue.kind === 'level') this.showBanner();
    }
  };

  readonly letGo = (): void => {
    this.act(() => {
      this.#backend.letGo();
    });
  };

  showBanner(): void {
    clearTimeout(this.banner.value);
    this.banner.value = window.setTimeout(() => (this.banner.value = undefined), bannerMs);
  }
}
