// How long a player's browser waits for a room, and between its tries to reach one.

/** A room sends at least once a second, so a socket this quiet is dead, though the browser may not know for minutes. */
export const silenceMs = 5000;
/** A connection that lasts this long starts the retries from the beginning. */
export const steadyMs = 3000;

/** At once, then about every second, slowing to every ten. The jitter keeps a restarted server from being rushed. */
export function pauseBefore(attempt: number): number {
  return attempt === 0 ? 0 : Math.min(1000 * 1.3 ** Math.max(attempt - 8, 0), 10_000) * (0.8 + 0.4 * Math.random());
}
