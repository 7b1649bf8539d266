// Joins the yard in the module to the page: frames and devices go in; a checklist, a dashboard and sounds come out.
import type { Dashboard, MainModule, Stage, Workbench, Yard } from '#wasm/rod.js';
import { prefersReducedMotion } from '#web/shell/device.ts';
import { type Frame, frames } from '#web/shell/frames.ts';
import { Graphics } from '#web/shell/graphics.ts';
import { Actions, onLeavingPage } from '#web/shell/input/actions.ts';
import { giveKeysToGame } from '#web/shell/input/keyboard.ts';
import { bindOrbit } from '#web/shell/input/orbit.ts';
import { onLosingPad } from '#web/shell/input/pad-actions.ts';
import { Observable } from '#web/shell/observable.ts';
import { leaveSummary } from '#web/shell/summary.ts';

import { type Action, bindControls } from './controls.ts';
import { RodSaves } from './rod-saves.ts';
import { RodSounds } from './sounds.ts';
import { missingFrom, summaryOf } from './words.ts';

const keyTurnPerSecond = 0.35;
const keyZoomPerSecond = 2.5;

/** A result counts, so that it can be read. */
const isRacing = ({ lapSeconds, result }: Dashboard): boolean => lapSeconds !== undefined || result !== undefined;

export class Driver {
  readonly actions = new Actions<Action>();
  readonly workbench: Observable<Workbench>;
  /** Changes every frame. */
  readonly dashboard: Observable<Dashboard>;
  /** The label of the checklist's row that is open. */
  readonly drawer = new Observable<string | undefined>(undefined);
  /** The game waits while one is open. */
  readonly dialog = new Observable<'menu' | 'share' | 'reset' | 'visit' | undefined>(undefined);
  readonly graphics: Graphics<Stage>;
  readonly saves: RodSaves;
  readonly gateCount: number;

  readonly #module: MainModule;
  readonly #yard: Yard;
  readonly #sounds = new RodSounds();

  /** Takes over the canvas and the devices for good. Throws if this browser cannot draw. */
  constructor(module: MainModule, canvas: HTMLCanvasElement) {
    this.graphics = new Graphics(canvas, (selector, quality) => new module.Stage(selector, quality));
    this.#module = module;
    const yard = (this.#yard = this.graphics.startWhile(() => new module.Yard()));
    this.gateCount = module.gateCount;
    this.workbench = new Observable(module.workbenchOf(yard));
    this.dashboard = new Observable(module.dashboardOf(yard));
    this.saves = new RodSaves(yard, this.#publish, () => isRacing(module.dashboardOf(yard)));
    this.saves.start();
    this.#publish(); // The best lap is read after the rod.

    const { signal } = new AbortController();
    bindControls(this.actions, signal);
    bindOrbit(canvas, yard, (x, y) => {
      this.drawer.value = undefined;
      if (this.dashboard.value.lapSeconds === undefined) this.act(() => yard.click(x, y));
    });
    onLeavingPage(this.#leave);
    onLosingPad(this.#leave, signal);
    this.actions.pressed.subscribe(this.#obey);
    this.dialog.subscribe(() => {
      this.actions.markSeen();
    });
    frames.subscribe(this.#runFrame);
    window.tinkeryardState = () => ({
      ...this.workbench.value,
      ...this.dashboard.value,
      ...module.probeOf(yard),
      ...this.graphics.stage.report(),
      heapBytes: (module.HEAPU8 as Uint8Array).length,
    });
  }

  /** Runs a command, then shows and saves what came of it. */
  act(command: (yard: Yard) => unknown): void {
    this.saves.catchUp();
    command(this.#yard);
    this.saves.save();
    this.#publish();
  }

  /** Makes a part of this kind glow in the yard. */
  pointOut(kind: number | undefined): void {
    this.#yard.pointOut(kind ?? -1);
  }

  readonly startLap = (): void => {
    this.drawer.value = undefined;
    this.act((yard) => {
      yard.startLap();
    });
    giveKeysToGame();
  };

  /** Backs out of one thing: the open drawer, else the carried part, else the lap. */
  readonly cancel = (): void => {
    if (this.drawer.value !== undefined) {
      this.drawer.value = undefined;
      return;
    }
    this.act((yard) => {
      if (this.workbench.value.carried) yard.putBack();
      else yard.leaveLap();
    });
  };

  readonly reset = (): void => {
    this.#yard.reset();
    this.saves.adopt();
    this.dialog.value = undefined;
  };

  get #isWaiting(): boolean {
    return this.dialog.value !== undefined || this.graphics.state.value !== 'working';
  }

  readonly #obey = (action: Action): void => {
    if (this.#isWaiting) return;
    if (action === 'lap') this.startLap();
    if (action === 'cancel') this.cancel();
  };

  readonly #leave = (): void => {
    this.saves.save();
    this.#sounds.stop();
    if (this.dashboard.value.lapSeconds !== undefined) this.dialog.value ??= 'menu';
  };

  readonly #publish = (): void => {
    const workbench = (this.workbench.value = this.#module.workbenchOf(this.#yard));
    this.graphics.isStale = true;
    const { bestSeconds } = this.#module.dashboardOf(this.#yard);
    if (!this.saves.isVisiting.value) leaveSummary('rod', summaryOf(missingFrom(workbench), bestSeconds));
  };

  readonly #runFrame = ({ elapsedSeconds, draws }: Frame): void => {
    const { graphics } = this;
    if (this.#isWaiting) this.#sounds.stop();
    else this.#play(elapsedSeconds);
    if (!draws || !graphics.isStale) return;
    graphics.isStale = false;
    this.#yard.draw(graphics.stage, elapsedSeconds);
  };

  #play(seconds: number): void {
    const { actions, graphics } = this;
    const yard = this.#yard;
    const axis = (plus: Action, minus: Action): number => actions.amount(plus) - actions.amount(minus);
    const turn = [axis('turnLeft', 'turnRight'), axis('lower', 'raise')] as const;
    if (turn.some(Boolean)) yard.turn(turn[0] * seconds * keyTurnPerSecond, (turn[1] * seconds * keyTurnPerSecond) / 2);
    yard.zoom(keyZoomPerSecond ** (axis('closer', 'further') * seconds));

    const pedal = axis('forward', 'backward');
    if (yard.advance(seconds, pedal, axis('right', 'left'), graphics.stage, prefersReducedMotion.value) > 0)
      actions.markSeen();
    graphics.isStale ||= !yard.isStill();

    const before = this.dashboard.value;
    const now = (this.dashboard.value = this.#module.dashboardOf(yard));
    graphics.canvas.classList.toggle('over-part', now.hovered !== '');
    this.#sounds.follow(this.workbench.value, now, Math.abs(pedal));
    if (!isRacing(now)) this.saves.catchUp();
    if (before.speed !== 0 && now.speed === 0) this.saves.save();
    if (!now.cues.includes('best')) return;
    this.saves.saveBestLap();
    this.#publish();
  }
}
