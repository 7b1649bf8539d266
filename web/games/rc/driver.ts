// Joins a game in the module to the page: frames and controllers go in, a HUD and sounds come out.
import type { Game, Hud, MainModule } from '#wasm/rc.js';
import { loadRodModel, isRodAskedFor, isRodShared, ownRodId } from '#web/shared/garage/own-rod.ts';
import { prefersReducedMotion } from '#web/shell/device.ts';
import { type Engine, GameLoop } from '#web/shell/game-loop.ts';
import { gamepadAt, type Pad, padChanges, pads, rumble } from '#web/shell/input/gamepads.ts';
import { reasonOf } from '#web/shell/loading.ts';
import { Observable } from '#web/shell/observable.ts';
import { Preference } from '#web/shell/preference.ts';
import { soundSetting } from '#web/shell/sound.ts';

import { type Action, Controllers } from './controls.ts';
import { type RecordKeeper, Records } from './records.ts';
import { Soundtrack } from './sound/soundtrack.ts';

/** What all of RC's modules have. */
export type RcModule = Pick<MainModule, 'Stage' | 'heapBytes' | 'keyboard' | 'maxSeats' | 'timeText'>;

export type Mode = Hud['mode'];

const rumbles: Partial<Record<string, number>> = { crash: 1, knock: 0.25, landing: 0.6 };

export type Car = 'buggy' | typeof ownRodId;
const carSetting = new Preference<Car>('rc.car', ['buggy', ownRodId]);

export function toggleSound(): void {
  soundSetting.choose(soundSetting.value === 'off' ? 'on' : 'off');
}

export class Driver extends GameLoop<RcModule, Game, Action> {
  readonly actions: Controllers;
  readonly records: RecordKeeper;
  /** It changes every frame. */
  readonly hud: Observable<Hud>;
  /** The pad whose controls are being taught. */
  readonly padToTeach = new Observable<Pad | undefined>(undefined);
  /** What the first player drives, and why that is not the rod, if it was asked for. */
  readonly car = new Observable<{ id: Car; fault?: string }>({ id: 'buggy' });
  readonly showsBoard = new Observable(false);
  /** Whose ghost is being raced, if it came from a leaderboard. */
  rival: string | undefined;

  protected readonly sounds = new Soundtrack();
  /** Counts choices of car, so that a rod that arrives late cannot undo a later one. */
  #choices = 0;

  constructor(engine: Engine<RcModule>, game: Game, records: RecordKeeper = new Records(game)) {
    super(engine, game);
    this.actions = new Controllers(engine.module.keyboard);
    this.records = records;
    this.hud = new Observable(game.hud());
  }

  start(mode: Mode): void {
    this.game.start(mode);
    this.afterCommand();
  }

  readonly restart = (): void => {
    this.start(this.hud.value.mode);
  };

  readonly play = this.command((game) => {
    game.play();
  });

  readonly pause = this.command((game) => {
    game.pause();
  });

  readonly returnToMenu = this.command((game) => {
    game.returnToMenu();
  });

  drop(player: number): void {
    this.game.drop(player);
    this.afterCommand();
  }

  admit(controller: number): void {
    this.game.admit(controller);
    this.afterCommand();
  }

  readonly chooseCar = (id: Car): void => {
    const choice = ++this.#choices;
    const settle = (model: Uint8Array | string): void => {
      if (choice !== this.#choices) return;
      const isReady = typeof model !== 'string';
      this.game.setCarModel(isReady ? model : '');
      this.graphics.isStale = true;
      this.car.value = isReady ? { id } : { id: 'buggy', fault: model };
      if (isReady && !isRodShared()) carSetting.choose(id);
    };
    if (id === 'buggy') settle(new Uint8Array());
    else void loadRodModel().catch(reasonOf).then(settle);
  };

  readonly openBoard = (): void => {
    this.showsBoard.value = true;
  };

  /** Gives the reason if the ghost cannot be raced. */
  setRival(ghost: Uint8Array, rival: string): string | undefined {
    const { mode, screen } = this.hud.value;
    // The race starts from its briefing.
    if (screen === 'result') {
      this.returnToMenu();
      this.start(mode);
    }
    const fault = this.game.setRival(ghost);
    if (fault !== undefined) return fault;
    this.rival = rival;
    this.showsBoard.value = false;
    return undefined;
  }

  teach(pad: Pad): void {
    this.pause();
    this.padToTeach.value = pad;
  }

  protected listen(signal: AbortSignal): void {
    this.actions.listen(signal);
    for (const type of ['storage', 'pageshow']) addEventListener(type, this.records.sync, { signal });
    pads.subscribe(this.#followPads, signal);
    padChanges.subscribe(({ pad, amount }) => {
      if (amount > 0) this.game.onPadInput(pad);
    }, signal);
    this.graphics.state.subscribe(this.pause, signal);
    // It works even while the graphics are lost.
    this.actions.pressed.subscribe((action) => {
      if (action === 'mute') toggleSound();
    }, signal);
    signal.addEventListener('abort', () => ++this.#choices);
    this.#followPads(pads.value);
    this.loadCar();
  }

  protected loadCar(): void {
    carSetting.load();
    if (isRodAskedFor() || carSetting.value === ownRodId) this.chooseCar(ownRodId);
  }

  readonly #followPads = (connected: Pad[]): void => {
    const readable = connected.filter(({ layout }) => layout !== 'unknown');
    for (const { pad } of this.hud.value.panels) {
      // The browser still lists it, so it was not disconnected: it is a duplicate of another pad.
      if (pad !== undefined && gamepadAt(pad) && !connected.some(({ index }) => index === pad))
        this.game.markDuplicate(pad);
    }
    this.actions.follow(readable);
    this.game.setPads(readable);
    this.advance(0);
  };

  protected interrupt(): void {
    this.pause();
  }

  protected onPress(action: Action): void {
    if (action !== 'pause' || this.padToTeach.value || this.showsBoard.value) return;
    this.game.togglePause();
    this.afterCommand();
  }

  protected refresh(): boolean {
    this.advance(0);
    return this.hud.value.screen === 'playing';
  }

  protected isPaused(): boolean {
    return this.hud.value.screen === 'paused';
  }

  protected isStill(): boolean {
    return this.isPaused() || (this.hud.value.screen === 'menu' && prefersReducedMotion.value);
  }

  protected probe(): object {
    return { ...this.hud.value, ...this.game.probe() };
  }

  protected advance(seconds: number): number {
    const { graphics } = this;
    const steps = this.game.advance(seconds, this.actions.read(), graphics.stage, prefersReducedMotion.value);
    const hud = this.game.hud();
    const { cues, notes, win } = this.game.takeUpdates();
    for (const note of notes) console.info(`[multiplayer] ${note}`);
    if (win) this.records.keep(win);
    for (const { kind, player, force } of cues) {
      const pad = hud.panels.find((panel) => panel.player === player)?.pad;
      const strength = (rumbles[kind] ?? 0) * force;
      if (pad !== undefined && strength > 0.1) rumble(pad, strength);
    }
    this.sounds.follow(hud, cues);
    // A paused game is redrawn only when the screen or the players change.
    graphics.isStale ||= notes.length > 0 || hud.screen !== this.hud.value.screen;
    if (hud.screen === 'menu') this.rival = undefined;
    this.hud.value = hud;
    return steps;
  }
}
