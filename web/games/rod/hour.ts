// The hour at which the player has chosen to see the yard.
import { Preference } from '#web/shell/preference.ts';

export type Hour = 'day' | 'dusk' | 'night';

export const hourOptions = [
  ['day', 'Day'],
  ['dusk', 'Dusk'],
  ['night', 'Night'],
] as const;

export const hourAfter = { day: 'dusk', dusk: 'night', night: 'day' } as const;

export const hourSetting = new Preference<Hour>('rod.hour', Object.values(hourAfter));

export const chosenHour = (): Hour => hourSetting.value ?? 'day';
