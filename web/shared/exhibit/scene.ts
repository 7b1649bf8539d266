// An exhibit in 3D, following its tour.
import type { Viewer } from '#wasm/viewer.js';
import { bindOrbit } from '#web/shell/input/orbit.ts';
import { downloaded, offerFile, orThrow } from '#web/shell/loading.ts';

import { tick } from './sounds.ts';
import type { Tour } from './tour.ts';
import { Viewport } from './viewport.ts';

export class ExhibitScene {
  readonly viewport: Viewport;
  readonly viewer: Viewer;
  readonly #tour: Tour;
  /** Where the pointer has moved to since the last frame. */
  #pointer: [x: number, y: number] | undefined;

  static async open(tour: Tour): Promise<ExhibitScene> {
    const { modelFile } = tour.contents;
    const model = modelFile
      ? downloaded('The model’s reader', import('./model-files.ts')).then(({ readModel }) => readModel(modelFile))
      : '';
    return new ExhibitScene(tour, ...(await Promise.all([Viewport.load(), model])));
  }

  constructor(tour: Tour, viewport: Viewport, model: Uint8Array | string) {
    const viewer = orThrow(viewport.module.openViewer(tour.facts.sidecar, model));
    this.viewport = viewport;
    this.viewer = viewer;
    this.#tour = tour;
    viewer.openAt(tour.look.value, viewport.display, !tour.isDeepLink, tour.linkedShot);
    viewport.run({ advance: (seconds) => this.#advance(seconds), draw: viewer.draw.bind(viewer) }, tour.stage);
    const pointers = {
      pointAt: (x: number, y: number) => (this.#pointer = [x, y]),
      pointAway: () => {
        this.#pointer = undefined;
        tour.highlight(-1);
      },
      turn: (x: number, y: number) => {
        viewer.turn(x, y);
        tour.writeAddressSoon();
      },
      zoom: (factor: number) => {
        viewer.zoom(factor);
        tour.writeAddressSoon();
      },
    };
    bindOrbit(viewport.graphics.canvas, pointers, (x, y) => {
      tour.select(viewer.partAt(x, y));
    });
  }

  #advance(seconds: number): boolean {
    const { viewer, viewport } = this;
    const tour = this.#tour;
    if (this.#pointer) {
      tour.highlight(viewer.partAt(...this.#pointer));
      viewport.graphics.canvas.classList.toggle('over-part', tour.look.value.highlighted >= 0);
      this.#pointer = undefined;
    }
    const hasChanged = viewer.advance(seconds, tour.look.value, viewport.display);
    const explode = viewer.explode();
    if (explode === tour.look.value.explode && explode !== tour.settledExplode.value) {
      tour.settledExplode.value = explode;
      if (explode === 0 || explode === 1) tick('settle');
    }
    return hasChanged;
  }

  resetView(): void {
    this.viewer.resetView();
    this.#tour.writeAddress();
  }

  saveScreenshot(): void {
    const { stage, canvas } = this.viewport.graphics;
    // The browser clears the canvas once it has shown it, so it is drawn again.
    this.viewer.draw(stage, 0);
    canvas.toBlob((picture) => {
      if (picture) offerFile(`${this.#tour.facts.name}.png`, picture);
    });
  }
}
