// The shape of a stored best, which the game and an import both read.
import { isRecord } from '#web/shell/storage.ts';

/** `check` is the rule for which numbers make a score, from whichever module is loaded. */
export function scoreIn<Score>(
  data: unknown,
  check: (stars: number, seconds: number) => Score | undefined,
): Score | undefined {
  const { stars, seconds } = isRecord(data) ? data : {};
  return typeof stars === 'number' && typeof seconds === 'number' ? check(stars, seconds) : undefined;
}
