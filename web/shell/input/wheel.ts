// A wheel's notches and a trackpad's smooth scrolling, in one unit.

/** 1 for a notch away from the user. A pinch arrives as a wheel with Ctrl held, in far smaller amounts. */
export function wheelSteps({ deltaY, deltaMode, ctrlKey }: WheelEvent): number {
  const pixels = deltaMode === WheelEvent.DOM_DELTA_PIXEL ? deltaY : deltaY * 40;
  if (ctrlKey) return -Math.max(-1, Math.min(pixels / 12, 1));
  // A notch is 100 or 120 pixels, by the system, and a quick spin puts several in one event.
  return -(Math.abs(pixels) < 100 ? pixels / 100 : Math.round(pixels / 110));
}
