// 3D as an extra: it is fetched when the page is idle and can use it, and the page works without it.
import { prefersReducedMotion } from '#web/shell/device.ts';
import { reasonOf } from '#web/shell/loading.ts';
import { Observable } from '#web/shell/observable.ts';

export const stageId = 'stage';

export interface StageState {
  /** It is 'asking' under reduced motion, until the visitor wants it. */
  phase: 'absent' | 'asking' | 'loading' | 'working';
  /** Why there is no 3D, as a sentence. */
  note: string;
}

function hasWebGl2(): boolean {
  const context = document.createElement('canvas').getContext('webgl2');
  context?.getExtension('WEBGL_lose_context')?.loseContext();
  return context !== null;
}

/** `Scene` is the page's handle on the 3D once it has loaded. */
export class LazyStage<Scene> {
  readonly state = new Observable<StageState>({ phase: 'absent', note: '3D needs JavaScript, and has not started.' });
  /** Once it has loaded. */
  scene: Scene | undefined;
  #open: (() => Promise<Scene>) | undefined;

  /** `open` does the downloading. */
  offer(open: () => Promise<Scene>): void {
    this.#open = open;
    if (!hasWebGl2()) {
      this.fail('This browser has no WebGL 2, so there is no 3D.');
    } else if (prefersReducedMotion.value) {
      this.state.value = { phase: 'asking', note: '3D is off until you load it, since you prefer reduced motion.' };
    } else {
      this.state.value = { phase: 'loading', note: 'Loading 3D…' };
      // Safari has no such callback.
      if ('requestIdleCallback' in window) requestIdleCallback(this.load, { timeout: 1000 });
      else setTimeout(this.load);
    }
  }

  /** For a page that is nothing without its 3D. */
  openAtOnce(open: () => Promise<Scene>): void {
    this.#open = open;
    this.load();
  }

  readonly load = (): void => {
    this.state.value = { phase: 'loading', note: 'Loading 3D…' };
    this.#open?.().then(
      (scene) => (this.scene = scene),
      (error: unknown) => {
        this.fail(`There is no 3D. ${reasonOf(error)}`);
      },
    );
  };

  /** Call when a frame has been drawn. */
  show(): void {
    if (this.state.value.phase !== 'working') this.state.value = { phase: 'working', note: '' };
  }

  fail(note: string): void {
    this.state.value = { phase: 'absent', note };
  }
}
