// Browsers make a click only of a lone touch, but a player's other thumb is often on a pedal.

export function startSecondFingerTaps(): void {
  addEventListener('touchend', (event) => {
    // The end of a scroll or a pinch cannot be cancelled.
    if (event.touches.length === 0 || !event.cancelable) return;
    for (const { target, clientX, clientY } of event.changedTouches) {
      const button = target instanceof Element ? target.closest<HTMLElement>('.button') : null;
      if (!button?.contains(document.elementFromPoint(clientX, clientY))) continue;
      event.preventDefault();
      button.click();
    }
  });
}
