// An exhibit in 3D. It draws the controller's view state, and passes pointer input back to it.
import { bindOrbit } from '#web/shell/input/orbit.ts';
import { offerFile } from '#web/shell/loading.ts';

import type { ExhibitController, ExhibitScene } from './controller.ts';
import { tick } from './sounds.ts';

export function showScene(
  exhibit: ExhibitController,
  parts: Pick<ExhibitScene, 'viewport' | 'viewer' | 'omissions'>,
): ExhibitScene {
  const { viewport, viewer } = parts;
  const { stage, canvas } = viewport.graphics;
  /** Where the pointer has moved to since the last frame. */
  let pointer: [x: number, y: number] | undefined;

  const advance = (seconds: number): boolean => {
    if (pointer) {
      exhibit.highlight(viewer.partAt(...pointer));
      canvas.classList.toggle('over-part', exhibit.view.value.highlighted >= 0);
      pointer = undefined;
    }
    const hasChanged = viewer.advance(seconds, exhibit.view.value, viewport.display);
    const explode = viewer.explode();
    if (explode === exhibit.view.value.explode && explode !== exhibit.settledExplode.value) {
      exhibit.settledExplode.value = explode;
      if (explode === 0 || explode === 1) tick('settle');
    }
    return hasChanged;
  };
  viewer.openAt(exhibit.view.value, viewport.display, exhibit.fliesIn, exhibit.linkedCamera);
  viewport.run({ advance, draw: viewer.draw.bind(viewer) }, exhibit.stage);

  const pointers = {
    pointAt: (x: number, y: number) => (pointer = [x, y]),
    pointAway() {
      pointer = undefined;
      exhibit.highlight(-1);
    },
    turn(x: number, y: number) {
      viewer.turn(x, y);
      exhibit.writeAddressSoon();
    },
    zoom(factor: number) {
      viewer.zoom(factor);
      exhibit.writeAddressSoon();
    },
  };
  bindOrbit(canvas, pointers, (x, y) => {
    exhibit.select(viewer.partAt(x, y));
  });

  return {
    ...parts,
    resetView() {
      viewer.resetView();
      exhibit.writeAddress();
    },
    saveScreenshot() {
      // The browser clears the canvas once it has shown it, so it is drawn again.
      stage.refineAtOnce();
      viewer.draw(stage, 0);
      canvas.toBlob((picture) => {
        if (picture) offerFile(`${exhibit.facts.name}.png`, picture);
      });
    },
  };
}
