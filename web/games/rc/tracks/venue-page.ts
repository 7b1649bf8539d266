// Keeps a venue's page in step with its address: the cup's menu, one track's, or the cup's next race.
import type { MainModule } from '#wasm/rc_shop.js';
import { query } from '#web/shell/address.ts';
import type { Engine } from '#web/shell/game-loop.ts';
import { orThrow, reasonOf } from '#web/shell/loading.ts';
import { Observable } from '#web/shell/observable.ts';

import { venuePath } from '../places.ts';
import type { Career, Cup } from './career.ts';
import { TrackDriver } from './driver.ts';
import { addressAt, fromSite, type Source, sourceInAddress } from './sources.ts';

export interface Showing {
  /** None until a track has opened. One is always behind the menu. */
  driver?: TrackDriver;
  menu: 'cup' | 'track';
  /** Why it is not what was asked for. */
  fault?: string;
}

const cupField = 'cup';
const isCupInAddress = (): boolean => new URLSearchParams(query()).has(cupField);

export class VenuePage {
  readonly career: Career;
  readonly showing = new Observable<Showing>({ menu: 'cup' });
  readonly #engine: Engine<MainModule>;
  /** Counts what was asked for, so that a track that arrives late cannot undo a later choice. */
  #requests = 0;

  constructor(engine: Engine<MainModule>, career: Career) {
    this.#engine = engine;
    this.career = career;
    addEventListener('popstate', () => {
      this.#followAddress();
    });
    this.#followAddress();
  }

  /** With no id, of the cup's menu. */
  addressOf(track?: string): string {
    return addressAt(location.pathname, track === undefined ? undefined : `track=${track}`);
  }

  go(address: string): void {
    history.pushState(null, '', address);
    this.#followAddress();
  }

  /** Its next race. The address then resumes it. */
  readonly raceCup = (cup: Cup): void => {
    if (!isCupInAddress()) history.pushState(null, '', addressAt(location.pathname, cupField));
    const track = this.career.tracks[this.career.module.cupState(cup).racesRun];
    if (!track) {
      this.#showCup('The cup has no track for that race.');
      return;
    }
    void this.#show(fromSite(track), { menu: 'cup' }, (driver) => {
      driver.enterCup({ before: cup, goOn: this.raceCup });
      const stop = driver.hud.subscribe(({ screen }) => {
        if (screen !== 'menu') return;
        stop();
        if (isCupInAddress()) history.replaceState(null, '', this.addressOf());
      });
    });
  };

  #followAddress(): void {
    const source = sourceInAddress(this.career.tracks);
    const open = isCupInAddress() ? this.career.openCup() : undefined;
    if (source) void this.#show(source, { menu: 'track' });
    else if (open) this.raceCup(open.cup);
    else this.#showCup();
  }

  #showCup(fault?: string): void {
    const { driver } = this.showing.value;
    const [first] = this.career.tracks;
    if (isCupInAddress()) history.replaceState(null, '', this.addressOf());
    if (driver) {
      this.#requests += 1;
      driver.returnToMenu();
      this.showing.value = { driver, menu: 'cup', fault };
    } else if (first) {
      void this.#show(fromSite(first), { menu: 'cup', fault });
    } else {
      this.showing.value = { menu: 'cup', fault: fault ?? 'This cup has no tracks.' };
    }
  }

  async #show(source: Source, showing: Showing, begin?: (driver: TrackDriver) => void): Promise<void> {
    const request = ++this.#requests;
    try {
      const driver = await this.#driverFor(source, () => request === this.#requests);
      if (!driver) return;
      driver.showsBoard.value = false;
      if (begin) begin(driver);
      else driver.returnToMenu();
      this.showing.value = { ...showing, driver };
    } catch (error) {
      if (request !== this.#requests) return;
      const fault = `${source.name} cannot be opened. ${reasonOf(error)}`;
      const isLastResort = !this.showing.value.driver && source.id === this.career.tracks[0]?.id;
      if (isLastResort) this.showing.value = { menu: 'cup', fault };
      else this.#showCup(fault);
    }
  }

  /** Nothing if it is no longer wanted, or if the track belongs on another venue's page, to which this then goes. */
  async #driverFor(source: Source, isWanted: () => boolean): Promise<TrackDriver | undefined> {
    const { driver } = this.showing.value;
    if (source.id !== undefined && source.id === driver?.source.id) return driver;
    const { venue, race } = orThrow(await source.open(this.#engine.module));
    if (race && isWanted()) return new TrackDriver(this.#engine, this.career, source, race);
    race?.delete();
    if (isWanted()) location.replace(new URL(venuePath(venue) + location.search + location.hash, document.baseURI));
    return undefined;
  }
}
