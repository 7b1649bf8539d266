// The best time trial on one track, and its ghost. The site's own tracks keep theirs by id, and others by fingerprint.
import type { Entry, Game, LapRecord, Win } from '#wasm/rc_shop.js';
import { BestRun } from '#web/shell/best-run.ts';
import { Observable } from '#web/shell/observable.ts';

import type { RecordKeeper } from '../records.ts';
import type { Career } from './career.ts';
import { saveNames } from './stored.ts';

export class LapRecords implements RecordKeeper {
  readonly menu: Observable<Entry[]>;
  readonly isUnsaved: Observable<boolean>;
  /** The trial that was finished last, and the best that there was before it. */
  latest: { steps: number; run: Uint8Array<ArrayBuffer>; before: LapRecord | undefined } | undefined;

  readonly #career: Career;
  readonly #id: string | undefined;
  readonly #fingerprint: string;
  readonly #run: BestRun;
  #bestOfRuns: LapRecord | undefined;

  constructor(career: Career, game: Game, id: string | undefined, fingerprint: string) {
    this.menu = new Observable(game.menu());
    this.isUnsaved = career.isUnsaved;
    this.#career = career;
    this.#id = id;
    this.#fingerprint = fingerprint;
    this.#run = new BestRun(id === undefined ? undefined : saveNames.ghost(id), (run) => {
      const isBest = game.offerGhost('trial', run);
      if (isBest) this.#bestOfRuns = career.module.rcLapOf(run);
      return isBest;
    });
    this.sync();
  }

  get best(): LapRecord | undefined {
    return this.#id === undefined ? this.#bestOfRuns : this.#career.bestLap(this.#id);
  }

  readonly sync = (): void => {
    const career = this.#career;
    this.#run.sync();
    if (this.#id !== undefined) return;
    const run = career.sharedRuns().find((each) => career.module.rcLapOf(each)?.fingerprint === this.#fingerprint);
    if (run) this.#run.offer(run);
  };

  keep({ run }: Win): void {
    const lap = this.#career.module.rcLapOf(run);
    if (!lap) return;
    this.sync();
    this.latest = { steps: lap.steps, run, before: this.best };
    if (this.#id === undefined) this.#career.keepSharedRun(run);
    else this.#career.keepLap(this.#id, lap);
    this.#run.offer(run);
  }

  bestRun(): Uint8Array<ArrayBuffer> | undefined {
    return this.#run.bytes;
  }
}
