import type { IconNode } from 'lucide';

/** The icon set has only a ship's wheel. */
export const SteeringWheel: IconNode = [
  ['circle', { cx: 12, cy: 12, r: 10 }],
  ['circle', { cx: 12, cy: 12, r: 2.5 }],
  ['path', { d: 'M2.4 10.2 9.5 11.5M21.6 10.2 14.5 11.5M12 14.5V22' }],
];
