// The player's progress: the module decides it, and this keeps it in the browser.
import catalogue from 'virtual:park-levels';

import type { Campaign, Game, MainModule, Progress } from '#wasm/park.js';
import { Observable } from '#web/shell/observable.ts';
import { Slot, type Stored } from '#web/shell/storage.ts';
import { leaveSummary, type Summary } from '#web/shell/summary.ts';

import { campaignOf, paths } from './level.ts';

export const progress = new Observable(catalogue.freshProgress);
/** False while records would be lost with the page. */
export const recordsAreKept = new Observable(true);

export function totalsOf({ totals }: Progress): { cleared: string; stars: string } {
  return {
    cleared: `${String(totals.cleared)}/${String(totals.levels)}`,
    stars: `${String(totals.stars)}/${String(totals.mostStars)}`,
  };
}

export function summaryOf(now: Progress): Summary {
  const { cleared, stars } = totalsOf(now);
  return {
    text: `${cleared} cleared · ${stars} stars`,
    next: catalogue.levels[now.recommended]?.path ?? paths.campaign,
  };
}

export class Records {
  readonly #slot = new Slot('park.records');
  readonly #campaign: Campaign;

  constructor(module: MainModule) {
    this.#campaign = campaignOf(module, catalogue.levels);
    this.#slot.watch((stored) => {
      if (!this.#merge(stored)) recordsAreKept.value = false;
      this.#publish();
    });
    // Saving at once finds a full store before a record is at stake, and keeps a tier that changed levels have opened.
    this.#save();
  }

  addWin(game: Game, level: number): void {
    game.recordCampaignWin(this.#campaign, level);
    this.#save();
  }

  #save(): void {
    recordsAreKept.value = this.#slot.update((stored): unknown =>
      this.#merge(stored) ? JSON.parse(this.#campaign.save()) : undefined,
    );
    this.#publish();
  }

  /** Whether what is stored can be read, and so may be written over. */
  #merge(stored: Stored): boolean {
    if (stored.state !== 'found') return stored.state === 'empty';
    return this.#campaign.merge(JSON.stringify(stored.data ?? null)) === undefined;
  }

  #publish(): void {
    const now = this.#campaign.progress();
    progress.value = now;
    if (recordsAreKept.value) leaveSummary('park', summaryOf(now));
  }
}
