// What kind of screen the page is on. Until watchDevice() is called it is a desktop, as prerendering assumes.
import { Observable } from './observable.ts';
import { themeSetting } from './theme.ts';

/** Whether the compact layout is in use. It says nothing of what the player has in hand. */
export const isMobile = new Observable(false);
/** Whether a finger, and not a key or a mouse, was the last thing to be used. */
export const usesTouch = new Observable(false);
export const prefersReducedMotion = new Observable(false);
/** By the player's choice of theme, or else by the system's. */
export const prefersDark = new Observable(false);

function follow(query: string, flag: Observable<boolean>): void {
  const media = matchMedia(query);
  flag.value = media.matches;
  media.addEventListener('change', () => (flag.value = media.matches));
}

function followDarkness(): void {
  const system = matchMedia('(prefers-color-scheme: dark)');
  const update = (): void => {
    const theme = themeSetting.value ?? 'system';
    prefersDark.value = theme === 'system' ? system.matches : theme === 'dark';
  };
  system.addEventListener('change', update);
  themeSetting.subscribe(update);
  themeSetting.load();
  update();
}

export function watchDevice(): void {
  follow('(width <= 1024px), (pointer: coarse)', isMobile);
  follow('(pointer: coarse)', usesTouch);
  const switchToTouch = (): void => void (usesTouch.value = true);
  const onTouch = ({ target }: TouchEvent): void => {
    // The touch layout may move a button, so a tap on one is finished first.
    if (usesTouch.value || !(target instanceof Element && target.closest('button, a'))) switchToTouch();
    else addEventListener('click', switchToTouch, { capture: true, once: true });
  };
  addEventListener('touchstart', onTouch, { capture: true, passive: true });
  addEventListener('keydown', () => (usesTouch.value = false));
  addEventListener('pointerdown', ({ pointerType }) => {
    if (pointerType === 'mouse' && matchMedia('(any-pointer: fine)').matches) usesTouch.value = false;
  });
  follow('(prefers-reduced-motion: reduce)', prefersReducedMotion);
  followDarkness();
}
