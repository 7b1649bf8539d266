// How much a frame may cost, in every game that draws in 3D.
import { parameter } from './address.ts';
import { Preference } from './preference.ts';

export const qualitySetting = new Preference('quality', ['auto', 'low', 'medium', 'high'] as const);

/** The address outranks the setting. A stage adapts by itself unless this names a level. */
export function pinnedQuality(): string {
  qualitySetting.load();
  return parameter('quality') || (qualitySetting.value ?? 'auto');
}
