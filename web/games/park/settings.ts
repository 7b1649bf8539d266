import { isMobile } from '#web/shell/device.ts';
import { useValue } from '#web/shell/observable.ts';
import { Preference } from '#web/shell/preference.ts';

export type Steering = 'buttons' | 'precise';

export const steeringChoice = new Preference<Steering>('park.steering', ['buttons', 'precise']);
export const steeringOptions = [
  ['buttons', 'Buttons'],
  ['precise', 'Precise'],
] as const;
export const tipsSeen = new Preference('park.tips-seen', [true]);

const aid = (name: string): Preference<'on' | 'off'> => new Preference(`park.${name}`, ['on', 'off']);
/** By their labels. */
export const aids = { Ghost: aid('ghost'), Lines: aid('guide-lines'), Beep: aid('beep') };

export const steeringMode = (): Steering => steeringChoice.value ?? (isMobile.value ? 'buttons' : 'precise');

export function useSteeringMode(): Steering {
  useValue(steeringChoice);
  useValue(isMobile);
  return steeringMode();
}
