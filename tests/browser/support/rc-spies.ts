// Watches what a page asks of the browser's sound and graphics. Call these before opening the page.
import type { Page } from '@playwright/test';

declare global {
  interface Window {
    heard: {
      isRunning?: () => boolean;
      endless: Set<AudioNode>;
      pitches: number[];
      sweeps: Set<number>;
      hertzOf?: (source: AudioNode) => number;
    };
    graphicsObjects: Set<unknown>;
  }
}

/** The audio clock then moves with the injected one, so that what is played does not depend on the machine. */
export async function spyOnSound(page: Page) {
  await page.addInitScript(() => {
    const heard: Window['heard'] = (window.heard = { endless: new Set(), pitches: [], sweeps: new Set() });
    let seconds = 0;
    const { runFrames } = window;
    window.runFrames = (count, frameMs, drawsLast) => {
      for (let frame = 1; frame <= count; ++frame) {
        seconds += frameMs / 1000;
        runFrames(1, frameMs, frame === count && drawsLast);
      }
    };
    Object.defineProperty(BaseAudioContext.prototype, 'currentTime', { get: () => seconds });
    const after = (prototype, method: string, note: (self, ...args) => void) => {
      const original = prototype[method];
      prototype[method] = function (...args) {
        note(this, ...args);
        return original.apply(this, args);
      };
    };
    const pitches = new WeakMap<AudioParam, number>();
    after(AudioParam.prototype, 'setValueAtTime', (setting, value) => pitches.set(setting, value));
    after(AudioParam.prototype, 'setTargetAtTime', (setting, value) => pitches.set(setting, value));
    after(AudioParam.prototype, 'exponentialRampToValueAtTime', (_, value) => heard.sweeps.add(value));
    after(AudioNode.prototype, 'connect', ({ context }) => (heard.isRunning = () => context.state === 'running'));
    const filters = new WeakMap<AudioNode, BiquadFilterNode>();
    after(AudioBufferSourceNode.prototype, 'connect', (noise, filter) => filters.set(noise, filter));
    heard.hertzOf = (source) => pitches.get((filters.get(source) ?? source).frequency);
    after(AudioScheduledSourceNode.prototype, 'stop', (source) => heard.endless.delete(source));
    for (const { prototype } of [AudioScheduledSourceNode, AudioBufferSourceNode]) {
      after(prototype, 'start', (source) => {
        heard.endless.add(source);
        if (source.type === 'sine') heard.pitches.push(pitches.get(source.frequency));
      });
    }
  });
  return {
    /** After a gesture. */
    started: () => page.waitForFunction(() => window.heard.isRunning?.()),
    /** Sources that have been started and given no time to stop. */
    channels: () => page.evaluate(() => window.heard.endless.size),
    /** Of those, in the order that they began: a tone's pitch, or the middle of a noise's band. */
    hertz: () => page.evaluate(() => [...window.heard.endless].map(window.heard.hertzOf)),
    /** The pitches that any note has slid to. */
    sweeps: () => page.evaluate(() => [...window.heard.sweeps]),
    /** The pure tones since the last call, which with no cue to play are the tune. */
    tune: () => page.evaluate(() => window.heard.pitches.splice(0)),
  };
}

/** Gives a function that counts the WebGL objects that exist. */
export async function spyOnGraphics(page: Page) {
  await page.addInitScript(() => {
    const objects = (window.graphicsObjects = new Set());
    const { prototype } = WebGL2RenderingContext;
    for (const kind of ['Buffer', 'Texture', 'Framebuffer', 'Renderbuffer', 'VertexArray', 'Program', 'Shader']) {
      const [create, remove] = [prototype[`create${kind}`], prototype[`delete${kind}`]];
      prototype[`create${kind}`] = function (...args) {
        const object = create.apply(this, args);
        objects.add(object);
        return object;
      };
      prototype[`delete${kind}`] = function (object) {
        objects.delete(object);
        remove.call(this, object);
      };
    }
  });
  return () => page.evaluate(() => window.graphicsObjects.size);
}
