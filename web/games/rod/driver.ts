// The player's own yard: building the rod, and saving it and its best lap.
import type { Dashboard, Game, MainModule } from '#wasm/rod.js';
import type { Engine } from '#web/shell/game-loop.ts';
import { giveKeysToGame } from '#web/shell/input/keyboard.ts';
import { leaveSummary } from '#web/shell/summary.ts';

import { RodSaves } from './rod-saves.ts';
import { missingFrom, summaryOf } from './text.ts';
import { YardLoop } from './yard-loop.ts';

/** Showing a lap's result counts, so that another tab's change cannot dismiss it. */
const isRacing = ({ lapSeconds, result }: Dashboard): boolean => lapSeconds !== undefined || result !== undefined;

export class Driver extends YardLoop {
  readonly saves: RodSaves;

  constructor(engine: Engine<MainModule>) {
    super(engine);
    const { module, game } = this;
    this.saves = new RodSaves(game, this.refresh.bind(this), () => isRacing(module.dashboardOf(game)));
    this.saves.start();
    this.refresh(); // The best lap is read after the rod.
  }

  /** Runs a command, then shows and saves what came of it. */
  act(command: (game: Game) => unknown): void {
    this.saves.sync();
    command(this.game);
    this.saves.save();
    this.refresh();
  }

  /** By the label of its row; '' closes it. */
  setDrawer(label: string): void {
    this.game.setDrawer(label);
    this.build.value = this.module.buildStateOf(this.game);
  }

  readonly startLap = (): void => {
    this.act((game) => {
      game.startLap();
    });
    giveKeysToGame();
  };

  readonly cancel = (): void => {
    this.act((game) => {
      game.cancel();
    });
  };

  readonly reset = (): void => {
    this.game.reset();
    this.saves.adopt();
    this.dialog.value = undefined;
  };

  protected override onClick(x: number, y: number): void {
    if (this.dashboard.value.lapSeconds === undefined) this.act((game) => game.click(x, y));
  }

  protected override onAdvance(before: Dashboard, now: Dashboard): void {
    if (!isRacing(now)) this.saves.sync();
    if (before.speed !== 0 && now.speed === 0) this.saves.save();
    if (!now.cues.includes('best')) return;
    this.saves.saveBestLap();
    this.refresh();
  }

  protected override interrupt(): void {
    this.saves.save();
    super.interrupt();
  }

  protected override refresh(): boolean {
    const isDriving = super.refresh();
    const { bestSeconds } = this.module.dashboardOf(this.game);
    if (!this.saves.isShared.value) leaveSummary('rod', summaryOf(missingFrom(this.build.value), bestSeconds));
    return isDriving;
  }
}
