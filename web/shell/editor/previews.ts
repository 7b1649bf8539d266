// The pictures on the palette's cards. Each is drawn by the game's renderer, once, when its card first comes into view.
import type { Graphics, StageApi } from '../graphics.ts';
import type { Unsubscribe } from '../observable.ts';

export const previewPixels = 160;
const perFrame = 6;

export class Previews {
  readonly #drawn = new Map<string, OffscreenCanvas>();
  /** Card ids. */
  readonly #blank = new Map<Element, string>();
  readonly #inView = new Set<HTMLCanvasElement>();
  readonly #watcher = new IntersectionObserver((changes) => {
    for (const { target, isIntersecting } of changes) {
      if (target instanceof HTMLCanvasElement) this.#inView[isIntersecting ? 'add' : 'delete'](target);
    }
  });

  /** Puts the card's picture on the canvas as soon as there is one. */
  show(id: string, canvas: HTMLCanvasElement): Unsubscribe {
    this.#blank.set(canvas, id);
    if (!this.#fill(canvas)) this.#watcher.observe(canvas);
    return () => {
      this.#forget(canvas);
    };
  }

  /** Draws on the editor's canvas, which must then be redrawn. `draw` puts cards on it from left to right. */
  drawSome(graphics: Graphics<StageApi>, draw: (ids: string[]) => void): void {
    const waiting = [...this.#inView].filter((canvas) => !this.#fill(canvas)).slice(0, perFrame);
    const ids = waiting.flatMap((canvas) => this.#blank.get(canvas) ?? []);
    if (ids.length === 0) return;
    graphics.stage.resize(previewPixels * ids.length, previewPixels, 1);
    draw(ids);
    ids.forEach((id, index) => {
      const picture = new OffscreenCanvas(previewPixels, previewPixels);
      picture.getContext('2d')?.drawImage(graphics.canvas, -index * previewPixels, 0);
      this.#drawn.set(id, picture);
    });
    graphics.fitCanvas();
    for (const canvas of waiting) this.#fill(canvas);
  }

  #fill(canvas: HTMLCanvasElement): boolean {
    const picture = this.#drawn.get(this.#blank.get(canvas) ?? '');
    if (!picture) return false;
    canvas.getContext('2d')?.drawImage(picture, 0, 0);
    this.#forget(canvas);
    return true;
  }

  #forget(canvas: HTMLCanvasElement): void {
    this.#watcher.unobserve(canvas);
    this.#inView.delete(canvas);
    this.#blank.delete(canvas);
  }
}
