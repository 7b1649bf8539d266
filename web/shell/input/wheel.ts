// A wheel's notches and a trackpad's smooth scrolling, in one unit.

/** 1 for a notch away from the user. A pinch arrives as a wheel with Ctrl held, in far smaller amounts. */
export function wheelSteps({ deltaY, deltaMode, ctrlKey }: WheelEvent): number {
  const pixels = deltaMode === WheelEvent.DOM_DELTA_PIXEL ? deltaY : deltaY * 40;
  // A notch is 100 or 120 pixels, by the system.
  return -Math.max(-1, Math.min(pixels / (ctrlKey ? 12 : 100), 1));
}
