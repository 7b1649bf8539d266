import { play } from '#web/shell/sound.ts';

import { hertzOf } from '../../sound/pitch.ts';

/** A chord that is rolled upward, twice. */
export function playFanfare(): void {
  const pitches = [12, 16, 19, 24, 16, 19, 24, 28, 31];
  play(
    ...pitches.map((pitch, index) => ({
      hertz: hertzOf(pitch),
      wave: 'triangle' as const,
      seconds: index < 4 ? 0.3 : 0.9,
      gain: 0.1,
      delay: 0.08 * index + (index < 4 ? 0 : 0.2),
    })),
  );
}
