// Joins a game in the module to the page: frames and controllers go in, a HUD and sounds come out.
import type { Game, Hud, MainModule, Stage } from '#wasm/rc.js';
import { borrowRod, isRodAskedFor, isRodShared, ownRodId } from '#web/shared/garage/own-rod.ts';
import { prefersReducedMotion } from '#web/shell/device.ts';
import { type Frame, frames } from '#web/shell/frames.ts';
import type { Graphics } from '#web/shell/graphics.ts';
import { gamepadAt, type Pad, type PadChange, padChanges, pads, rumble } from '#web/shell/input/gamepads.ts';
import { giveKeysToGame } from '#web/shell/input/keyboard.ts';
import { reasonOf } from '#web/shell/loading.ts';
import { Observable, type Unsubscribe } from '#web/shell/observable.ts';
import { Preference } from '#web/shell/preference.ts';
import { soundSetting } from '#web/shell/sound.ts';
import { WarmUp } from '#web/shell/warm-up.ts';

import { type Action, Controllers } from './controls.ts';
import { Records } from './records.ts';
import { Soundtrack } from './sound/soundtrack.ts';

export interface Engine {
  module: Pick<MainModule, 'Stage' | 'keyboard' | 'playerColours' | 'timeText'> & { HEAPU8: unknown };
  graphics: Graphics<Stage>;
}

export type Mode = Hud['mode'];

const rumbles: Partial<Record<string, number>> = { crash: 1, knock: 0.25, landing: 0.6 };

export type Car = 'buggy' | typeof ownRodId;
const carSetting = new Preference<Car>('rc.car', ['buggy', ownRodId]);

export function toggleSound(): void {
  soundSetting.choose(soundSetting.value === 'off' ? 'on' : 'off');
}

export class Driver {
  readonly graphics: Graphics<Stage>;
  readonly controllers: Controllers;
  readonly records: Records;
  readonly colours: string[];
  /** Its index, beside those of the pads. */
  readonly keyboard: number;
  /** It changes every frame. */
  readonly hud: Observable<Hud>;
  /** The pad whose controls are being taught. */
  readonly pupil = new Observable<Pad | undefined>(undefined);
  /** What the first player drives, and why that is not the rod, if it was asked for. */
  readonly car = new Observable<{ id: Car; fault?: string }>({ id: 'buggy' });
  readonly showsBoard = new Observable(false);
  /** Whose ghost is being raced, if it came from a leaderboard. */
  rival: string | undefined;

  readonly #module: Engine['module'];
  readonly #game: Game;
  readonly #soundtrack = new Soundtrack();
  readonly #warmUp = new WarmUp();
  /** Counts choices of car, so that a rod that arrives late cannot undo a later one. */
  #choices = 0;

  constructor({ module, graphics }: Engine, game: Game) {
    this.#module = module;
    this.#game = game;
    this.graphics = graphics;
    this.keyboard = module.keyboard;
    this.controllers = new Controllers(module.keyboard);
    this.records = new Records(game);
    this.colours = module.playerColours();
    this.hud = new Observable(game.hud());
  }

  /** Takes over the canvas and the devices. What it returns ends the driver and its game for good. */
  run(): Unsubscribe {
    const running = new AbortController();
    const { signal } = running;
    this.controllers.listen(this.pause, signal);
    for (const news of ['storage', 'pageshow']) addEventListener(news, this.records.catchUp, running);
    frames.subscribe(this.#runFrame, signal);
    pads.subscribe(this.#followPads, signal);
    padChanges.subscribe(this.#hearPad, signal);
    this.graphics.state.subscribe(this.pause, signal);
    this.controllers.pressed.subscribe(this.#obey, signal);
    this.#followPads(pads.value);
    carSetting.load();
    if (isRodAskedFor() || carSetting.value === ownRodId) this.chooseCar(ownRodId);
    window.tinkeryardState = () => ({
      ...this.hud.value,
      ...this.#game.probe(),
      ...this.graphics.stage.report(),
      heapBytes: (this.#module.HEAPU8 as Uint8Array).length,
    });
    return () => {
      running.abort();
      delete window.tinkeryardState;
      this.#soundtrack.stop();
      this.#choices += 1;
      this.#game.delete();
    };
  }

  start(mode: Mode): void {
    this.#game.start(mode);
    this.#afterCommand();
  }

  readonly restart = (): void => {
    this.start(this.hud.value.mode);
  };

  readonly play = (): void => {
    this.#game.play();
    this.#afterCommand();
  };

  readonly pause = (): void => {
    this.#game.pause();
    this.#afterCommand();
  };

  readonly returnToMenu = (): void => {
    this.#game.returnToMenu();
    this.#afterCommand();
  };

  drop(player: number): void {
    this.#game.drop(player);
    this.#afterCommand();
  }

  admit(controller: number): void {
    this.#game.admit(controller);
    this.#afterCommand();
  }

  readonly chooseCar = (id: Car): void => {
    const choice = ++this.#choices;
    const settle = (model: Uint8Array | string): void => {
      if (choice !== this.#choices) return;
      const isReady = typeof model !== 'string';
      this.#game.wear(isReady ? model : '');
      this.car.value = isReady ? { id } : { id: 'buggy', fault: model };
      if (isReady && !isRodShared()) carSetting.choose(id);
    };
    if (id === 'buggy') settle(new Uint8Array());
    else void borrowRod().catch(reasonOf).then(settle);
  };

  readonly openBoard = (): void => {
    this.showsBoard.value = true;
  };

  /** Gives the reason if the ghost cannot be raced. */
  takeOn(ghost: Uint8Array, rival: string): string | undefined {
    const { mode, screen } = this.hud.value;
    // The race starts from its briefing.
    if (screen === 'result') {
      this.returnToMenu();
      this.start(mode);
    }
    const fault = this.#game.takeOn(ghost);
    if (fault !== undefined) return fault;
    this.rival = rival;
    this.showsBoard.value = false;
    return undefined;
  }

  timeText(steps: number): string {
    return this.#module.timeText(steps);
  }

  teach(pad: Pad): void {
    this.pause();
    this.pupil.value = pad;
  }

  result(): ReturnType<Game['result']> {
    return this.#game.result();
  }

  readonly #followPads = (connected: Pad[]): void => {
    const readable = connected.filter(({ layout }) => layout !== 'unknown');
    for (const { pad } of this.hud.value.panels) {
      // The browser still lists it, so it has not dropped out: it has turned out to be a copy of another.
      if (pad !== undefined && gamepadAt(pad) && !connected.some(({ index }) => index === pad)) this.#game.disown(pad);
    }
    this.controllers.follow(readable);
    this.#game.setPads(readable);
    this.#advance(0);
  };

  readonly #hearPad = ({ pad, amount }: PadChange): void => {
    if (amount > 0) this.#game.hearFrom(pad);
  };

  readonly #obey = (action: Action): void => {
    if (action === 'mute') toggleSound();
    if (action !== 'pause' || this.pupil.value || this.showsBoard.value || this.graphics.state.value !== 'working')
      return;
    const { screen } = this.hud.value;
    if (screen === 'playing') this.pause();
    else if (screen === 'paused' || screen === 'briefing') this.play();
  };

  #afterCommand(): void {
    this.controllers.markSeen();
    this.#advance(0);
    if (this.hud.value.screen === 'playing') giveKeysToGame();
  }

  readonly #runFrame = (frame: Frame): void => {
    this.#advance(this.#warmUp.secondsOf(frame));
    const { graphics } = this;
    if (!frame.draws || (this.hud.value.screen === 'paused' && !graphics.isStale)) return;
    graphics.isStale = false;
    this.#game.draw(graphics.stage, frame.elapsedSeconds);
  };

  #advance(seconds: number): void {
    const { controllers, graphics } = this;
    const steps = this.#game.advance(seconds, controllers.read(), graphics.stage, prefersReducedMotion.value);
    if (steps > 0) controllers.markSeen();
    const hud = this.#game.hud();
    const { cues, notes, win } = this.#game.takeNews();
    for (const note of notes) console.info(`[multiplayer] ${note}`);
    if (win) this.records.keep(win);
    for (const { kind, player, force } of cues) {
      const pad = hud.panels.find((panel) => panel.player === player)?.pad;
      const strength = (rumbles[kind] ?? 0) * force;
      if (pad !== undefined && strength > 0.1) rumble(pad, strength);
    }
    this.#soundtrack.follow(hud, cues);
    // A paused picture is drawn again only if it was made for another frame, or has other cars in it.
    graphics.isStale ||= notes.length > 0 || hud.screen !== this.hud.value.screen;
    if (hud.screen === 'menu') this.rival = undefined;
    this.hud.value = hud;
  }
}
