// What a benchmark is, and what it reports.

/** One measurement. Less is better, whatever the unit. */
export interface Figure {
  work: string;
  unit: string;
  ours: number;
  /** The same work done by something else, in the same run. The target is for ours divided by theirs. */
  peer?: { name: string; theirs: number; targetRatio?: number };
  /** The most that ours should be. */
  ceiling?: number;
  note?: string;
}

/** What draws a page's frames. */
export type Drawing = 'software' | 'card';

export interface Benchmark {
  /** What `./yard bench NAME` matches. */
  name: string;
  measure: (drawing: Drawing) => Figure[] | Promise<Figure[]>;
}

export const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;
