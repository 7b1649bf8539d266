// The bench in 3D, following the driver. Pointer events go in, and moves come out.
import createModule, {
  type BenchProbe,
  type BenchView,
  type BenchViewState,
  type Legend,
  type MainModule,
  type Move,
} from '#wasm/bench_viewer.js';
import wasmUrl from '#wasm/bench_viewer.wasm?url';
import type { LazyStage } from '#web/shared/exhibit/stage.ts';
import { type Picture, Viewport } from '#web/shared/exhibit/viewport.ts';
import { onLeavingPage } from '#web/shell/input/actions.ts';
import { bindOrbit, pointOn } from '#web/shell/input/orbit.ts';
import { loadModule } from '#web/shell/loading.ts';
import type { Observable } from '#web/shell/observable.ts';

import { HandMarker, isHold } from './hand-marker.ts';
import { playHold } from '../sounds.ts';

/** What the scene needs of the page's controller. */
interface Driver {
  viewState: Observable<BenchViewState>;
  showsHeat: Observable<boolean>;
  stage: LazyStage<unknown>;
  play(action: Move['action'], target?: number, option?: number): void;
}

export class BenchScene implements Picture {
  readonly view: BenchView;
  readonly draw: Picture['draw'];
  readonly #viewport: Viewport<MainModule>;
  readonly #driver: Driver;
  readonly #canvas: HTMLCanvasElement;
  readonly #marker: HandMarker;

  static async open(driver: Driver): Promise<BenchScene> {
    return new BenchScene(driver, new Viewport(await loadModule(createModule, wasmUrl)));
  }

  constructor(driver: Driver, viewport: Viewport<MainModule>) {
    const view = new viewport.module.BenchView(driver.viewState.value);
    this.view = view;
    this.draw = view.draw.bind(view);
    this.#viewport = viewport;
    this.#driver = driver;
    this.#canvas = viewport.graphics.canvas;
    this.#marker = new HandMarker(this.#canvas);
    driver.viewState.subscribe(view.show.bind(view));
    driver.showsHeat.subscribe(view.showHeat.bind(view));
    viewport.run(this, driver.stage);
    this.#listen();
  }

  advance(...[elapsedSeconds, display]: Parameters<Picture['advance']>): boolean {
    const { view } = this;
    view.setHeight(this.#canvas.clientHeight);
    const hasChanged = view.advance(elapsedSeconds, display);
    if (hasChanged) {
      const progress = view.progress();
      this.#marker.show(view.marker(), progress);
      playHold(isHold(progress.kind) && progress.share > 0 ? progress : undefined);
    }
    this.#playMoves();
    return hasChanged;
  }

  legend(): Legend {
    const { code, isFrontFlipped, isRearFlipped } = this.#driver.viewState.value;
    return this.#viewport.module.legendOf(code, isFrontFlipped, isRearFlipped);
  }

  probe(): BenchProbe & { framesDrawn: number } {
    return { ...this.view.probe(), framesDrawn: this.#viewport.framesDrawn };
  }

  #playMoves(): void {
    for (const { action, target, option } of this.view.takeMoves()) this.#driver.play(action, target, option);
  }

  #listen(): void {
    const { view } = this;
    const canvas = this.#canvas;
    const cancel = (): void => {
      view.cancel();
      playHold(undefined); // A hidden page gets no more frames.
    };
    const listen = (type: 'pointerdown' | 'pointermove' | 'pointerup', act: (event: PointerEvent) => void): void => {
      canvas.addEventListener(type, (event) => {
        if (event.isPrimary) act(event);
        else if (type === 'pointerdown') cancel(); // A second finger begins a pinch.
        this.#playMoves();
      });
    };
    // Before the orbit's own listeners, so that the view knows whether a drag is a gesture or turns it.
    listen('pointerdown', (event) => {
      // A finger moves no focus by itself, and the prompt would go on speaking of keys.
      document.querySelector<HTMLElement>(':focus-visible')?.blur();
      if (event.button === 0) view.press(...pointOn(canvas, event));
    });
    listen('pointermove', (event) => {
      view.pointAt(...pointOn(canvas, event));
      canvas.dataset.gesture = view.hovered();
    });
    listen('pointerup', () => {
      view.release();
    });
    for (const type of ['pointercancel', 'lostpointercapture', 'pointerleave']) canvas.addEventListener(type, cancel);
    // The click that follows a tap would land on whatever the move has just put under the finger.
    canvas.addEventListener('touchend', (event) => {
      if (event.cancelable) event.preventDefault();
    });
    onLeavingPage(cancel);
    const ignore = (): void => undefined;
    bindOrbit(
      canvas,
      { turn: view.turn.bind(view), zoom: view.zoom.bind(view), pointAt: ignore, pointAway: ignore },
      ignore,
    );
  }
}
