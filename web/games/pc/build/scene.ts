// The bench in 3D, following the driver, and the clicks and drags that fit parts in it.
import type { BenchViewState, Round } from '#wasm/pc.js';
import type { BenchView, Legend, Point } from '#wasm/viewer.js';
import { loadViewport } from '#web/shared/exhibit/procedural-viewport.ts';
import type { LazyStage } from '#web/shared/exhibit/stage.ts';
import type { Viewport } from '#web/shared/exhibit/viewport.ts';
import { onLeavingPage } from '#web/shell/input/actions.ts';
import { bindOrbit, isDrag, pointOn } from '#web/shell/input/orbit.ts';
import type { Observable } from '#web/shell/observable.ts';

export type Action = Parameters<Round['play']>[0];

/** What the scene needs of the page's controller. */
interface Driver {
  viewState: Observable<BenchViewState>;
  showsHeat: Observable<boolean>;
  stage: LazyStage<unknown>;
  play(action: Action, target?: number): void;
}

export class BenchScene {
  readonly view: BenchView;
  readonly #viewport: Viewport;
  readonly #driver: Driver;
  #isDragging = false;

  static async open(driver: Driver): Promise<BenchScene> {
    return new BenchScene(driver, await loadViewport());
  }

  constructor(driver: Driver, viewport: Viewport) {
    const view = new viewport.module.BenchView(driver.viewState.value);
    const { canvas } = viewport.graphics;
    this.view = view;
    this.#viewport = viewport;
    this.#driver = driver;
    driver.viewState.subscribe(view.show.bind(view));
    driver.showsHeat.subscribe(view.showHeat.bind(view));
    viewport.run(view, driver.stage);

    // Before the orbit's own listener, which must not also take a press on a part that can be dragged.
    canvas.addEventListener('pointerdown', (press) => {
      const part = view.partAt(...pointOn(canvas, press));
      if (!press.isPrimary || press.button !== 0 || !this.#isLoose(part)) return;
      press.stopImmediatePropagation();
      this.drag(press, part, () => {
        this.#tap(...pointOn(canvas, press));
      });
    });
    const pointers = {
      pointAt: (x: number, y: number) => {
        if (!this.#isDragging) view.pointAt(x, y, false);
      },
      pointAway: view.pointAway.bind(view),
      turn: view.turn.bind(view),
      zoom: view.zoom.bind(view),
    };
    bindOrbit(canvas, pointers, this.#tap);
  }

  /** Follows a press on a part, in the tray or the picture. If it moves, the part goes with it and is then dropped. */
  drag(press: PointerEvent, part: number, onTap?: () => void): void {
    const { canvas } = this.#viewport.graphics;
    const following = new AbortController();
    const move = (event: PointerEvent): void => {
      if (!this.#isDragging && !isDrag(press, event)) return;
      this.#isDragging = true;
      if (this.#driver.viewState.value.held !== part) this.#driver.play('pick', part);
      this.view.pointAt(...pointOn(canvas, event), true);
    };
    const stop = (): void => {
      following.abort();
      this.#isDragging = false;
      this.view.pointAway();
    };
    const letGo = (event: PointerEvent): void => {
      const wasDragging = this.#isDragging;
      stop();
      // Let go on its own button, it is put back here, and the click that follows picks it up.
      if (wasDragging) this.#drop(...pointOn(canvas, event));
      else onTap?.();
    };
    const listen = (type: 'pointermove' | 'pointerup' | 'pointercancel', listener: typeof move): void => {
      const ifSamePointer = (event: PointerEvent): void => {
        if (event.pointerId === press.pointerId) listener(event);
      };
      addEventListener(type, ifSamePointer, following);
    };
    listen('pointermove', move);
    listen('pointerup', letGo);
    listen('pointercancel', stop);
    onLeavingPage(stop, following.signal);
  }

  legend(): Legend {
    const { code, isFrontFlipped, isRearFlipped } = this.#driver.viewState.value;
    return this.#viewport.module.legendOf(code, isFrontFlipped, isRearFlipped);
  }

  probe(): { slots: Point[]; xray: number; framesDrawn: number } {
    const slots = Array.from({ length: this.#viewport.module.slotCount }, (_, slot) => this.view.screenOf(slot));
    return { slots, xray: this.view.xray(), framesDrawn: this.#viewport.framesDrawn };
  }

  /** The held part, or the board when it is ready to leave the bench. */
  #isLoose(part: number): boolean {
    const { held, pickable } = this.#driver.viewState.value;
    if (held >= 0) return part === held;
    return part >= 0 && ((pickable >> part) & 1) === 1;
  }

  #drop(x: number, y: number): void {
    const slot = Math.max(Math.abs(x), Math.abs(y)) > 1 ? -1 : this.view.slotAt(x, y);
    if (slot < 0) this.#driver.play('putDown');
    else this.#driver.play('placeIn', slot);
  }

  readonly #tap = (x: number, y: number): void => {
    const part = this.view.partAt(x, y);
    if (this.#driver.viewState.value.held >= 0) this.#drop(x, y);
    else if (part >= 0) this.#driver.play('pick', part);
  };
}
