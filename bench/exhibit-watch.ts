// Times a model's viewer from outside, by its graphics calls.

/** From the start of the navigation. */
export interface Opening {
  /** When the last call had been made of the first frame that has meshes, wherever it was drawn. */
  sentMs: number;
  /** When a pixel of that picture could be read from the canvas. */
  drawnMs: number;
  /** The same for the last picture before the viewer came to rest. */
  finishedMs: number;
  /** The main thread's, until then. It includes any wait for the driver. */
  longestTaskMs: number;
}

declare global {
  interface Window {
    opening: Promise<Opening>;
  }
}

/** Runs in the page, before its scripts. */
export function watchOpening(): void {
  const shortestReportedMs = 50;
  const tasks: PerformanceEntry[] = [];
  const observer = new PerformanceObserver((list) => tasks.push(...list.getEntries()));
  observer.observe({ type: 'longtask' });

  let sentMs: number | undefined;
  const shownMs: number[] = [];
  let hasMeshes = false;
  let isInFrame = false;
  const endFrame = (graphics: WebGL2RenderingContext): void => {
    isInFrame = false;
    if (!hasMeshes) return;
    sentMs ??= performance.now();
    if (graphics.getParameter(graphics.DRAW_FRAMEBUFFER_BINDING) !== null) return;
    graphics.readPixels(0, 0, 1, 1, graphics.RGBA, graphics.UNSIGNED_BYTE, new Uint8Array(4));
    shownMs.push(performance.now());
  };
  const prototype = WebGL2RenderingContext.prototype;
  for (const name of ['drawElements', 'drawElementsInstanced', 'drawArrays', 'blitFramebuffer'] as const) {
    const call = Reflect.get(prototype, name) as (...values: unknown[]) => void;
    prototype[name] = function (this: WebGL2RenderingContext, ...values: unknown[]) {
      call.apply(this, values);
      hasMeshes ||= name.startsWith('drawElements');
      if (isInFrame) return;
      isInFrame = true;
      queueMicrotask(() => {
        endFrame(this);
      });
    };
  }

  // An exhibit asks for frames for as long as it has work in hand. The peer has no such count.
  const framesDrawn = (): unknown => (window.tinkeryardState?.() as { framesDrawn: number } | undefined)?.framesDrawn;
  const isAtRest = async (): Promise<boolean> => {
    const before = shownMs.length > 0 && framesDrawn();
    for (let frame = 0; frame < 4; ++frame) await new Promise(requestAnimationFrame);
    return before !== false && before === framesDrawn();
  };
  window.opening = (async () => {
    while (!(await isAtRest()));
    const durations = [...tasks, ...observer.takeRecords()].map(({ duration }) => duration);
    return {
      sentMs: sentMs ?? NaN,
      drawnMs: shownMs[0] ?? NaN,
      finishedMs: shownMs.at(-1) ?? NaN,
      longestTaskMs: Math.max(shortestReportedMs, ...durations),
    };
  })();
}
