// A remapping driver, or a cable beside Bluetooth, can make the system list one pad twice, often under two names.
// Nothing says so: the second listing is known only by doing whatever the first does.

/** From 0 to 1, by control. */
export type Amounts = Partial<Record<string, number>>;

export const pressedFrom = 0.5;
/** How far one listing may lag behind the other. */
export const echoSeconds = 0.1;
/** How long duplicates must differ to count as two pads. It is long, since a false split of the screen is worse than a late one. */
const divergedSeconds = 0.5;
/** Caps the weight of a slow frame, which is still only one sample. */
const longestPollSeconds = 1 / 30;

/** What is known of two listings. */
class Pair {
  verdict: 'unknown' | 'same' | 'different' = 'unknown';
  #ageSeconds = 0;
  #apartSeconds = 0;
  #havePressedTogether = false;

  compare(a: Amounts, b: Amounts, seconds: number): void {
    const controls = Object.keys({ ...a, ...b });
    const areApart = controls.some((control) => Math.abs((a[control] ?? 0) - (b[control] ?? 0)) > pressedFrom);
    this.#ageSeconds += seconds;
    this.#apartSeconds = areApart ? this.#apartSeconds + seconds : 0;
    if (this.#apartSeconds > (this.verdict === 'same' ? divergedSeconds : echoSeconds)) this.verdict = 'different';
    if (areApart || this.verdict !== 'unknown') return;
    const arePressed = controls.some((control) => (a[control] ?? 0) >= pressedFrom);
    this.#havePressedTogether ||= arePressed;
    // Two players may well press together, but they neither arrive with a button down nor also let go together.
    if (this.#havePressedTogether && (!arePressed || this.#ageSeconds <= echoSeconds)) this.verdict = 'same';
  }
}

export class DuplicatePads<Pad extends { connection: number }> {
  readonly #pairs = new WeakMap<Pad, WeakMap<Pad, Pair>>();

  /** Call at each poll. Gives the pads that copy one that was connected before them. */
  find(polled: Map<Pad, Amounts>, elapsedSeconds: number): Set<Pad> {
    const duplicates = new Set<Pad>();
    for (const [later, amounts] of polled) {
      for (const [earlier, original] of polled) {
        if (earlier.connection >= later.connection) continue;
        const pair = this.#pairOf(earlier, later);
        pair.compare(original, amounts, Math.min(elapsedSeconds, longestPollSeconds));
        if (pair.verdict === 'same') duplicates.add(later);
      }
    }
    return duplicates;
  }

  #pairOf(earlier: Pad, later: Pad): Pair {
    const pairs = this.#pairs.get(later) ?? new WeakMap<Pad, Pair>();
    const pair = pairs.get(earlier) ?? new Pair();
    this.#pairs.set(later, pairs.set(earlier, pair));
    return pair;
  }
}
