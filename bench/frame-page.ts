// The page in which frames are timed: the same town on two canvases, ours and three.js's.
import createWorkloads from '#wasm/workloads.js';

import { ThreeRenderer } from './peers/three-town.ts';

/** The last is three.js given our levels of detail. */
export type Engine = 'ours' | 'three' | 'simplified';

export interface Setting {
  items: number;
  views: number;
  width: number;
  height: number;
  /** Whether each mesh is cut down to one triangle. */
  isHollow: boolean;
}

export interface FrameTime {
  /** Until the last graphics call has been made. */
  cpuMs: number;
  /** Until the picture can be read. */
  wholeMs: number;
  drawCalls: number;
}

declare global {
  interface Window {
    /** Resolves to a function that draws one frame. */
    prepareTown(setting: Setting): Promise<(engine: Engine) => FrameTime>;
  }
}

const canvasOf = (id: string): HTMLCanvasElement =>
  document.body.appendChild(Object.assign(document.createElement('canvas'), { id }));
const canvases = { ours: canvasOf('ours'), three: canvasOf('three'), simplified: canvasOf('simplified') };
const three = new ThreeRenderer(canvases.three);
const simplified = new ThreeRenderer(canvases.simplified);
const workloads = createWorkloads();

window.prepareTown = async ({ items, views, width, height, isHollow }) => {
  for (const canvas of Object.values(canvases)) Object.assign(canvas, { width, height });
  const town = new (await workloads).Town(items);
  if (isHollow) town.hollowOut();
  // Both have 4 samples a pixel and filtered shadows of 2048 texels. Only ours has occlusion, reflections and bloom.
  const draw = {
    ours: () => town.draw(views, width, height),
    three: three.prepare(town.kinds(views, height, false), town.cameras(views)),
    simplified: simplified.prepare(town.kinds(views, height, true), town.cameras(views)),
  };
  return (engine) => {
    const start = performance.now();
    const drawCalls = draw[engine]();
    const cpuMs = performance.now() - start;
    const graphics = canvases[engine].getContext('webgl2');
    graphics?.readPixels(0, 0, 1, 1, graphics.RGBA, graphics.UNSIGNED_BYTE, new Uint8Array(4));
    return { cpuMs, wholeMs: performance.now() - start, drawCalls };
  };
};
