// Joins a visit in the rules' module to the page: its address, its saved counter, and its 3D if there is any.
import type { Contents, ViewState, MainModule, Session } from '#wasm/exhibit_rules.js';
import { parameter, setParameters } from '#web/shell/address.ts';
import { downloaded, orThrow } from '#web/shell/loading.ts';
import { Observable } from '#web/shell/observable.ts';
import { Slot } from '#web/shell/storage.ts';

import type { ExhibitFacts } from './facts.ts';
import type { ExhibitScene } from './scene.ts';
import { tick } from './sounds.ts';
import { LazyStage } from './stage.ts';

/** Safari throws if the address is changed much more often than this. */
const addressDelayMs = 400;

export class Tour {
  readonly facts: ExhibitFacts;
  readonly contents: Contents;
  readonly visit: Session;
  readonly look: Observable<ViewState>;
  /** The names of the parts that have been opened. */
  readonly opened = new Observable<string[]>([]);
  /** What the picture shows. It changes only when the parts have come to rest. */
  readonly settledExplode = new Observable(0);
  readonly stage = new LazyStage<ExhibitScene>();
  isDeepLink = false;
  /** Where the address put the camera, for when there is 3D. */
  linkedShot = '';

  readonly #openedSlot: Slot;
  #isAddressDue = false;

  /** Touches nothing of the browser, so the build can render a page with it. Throws if the exhibit is broken. */
  constructor(exhibitRules: MainModule, facts: ExhibitFacts) {
    this.facts = facts;
    this.visit = orThrow(exhibitRules.openSession(facts.sidecar, facts.copyBook, Math.floor(Math.random() * 2 ** 31)));
    this.contents = this.visit.contents();
    this.look = new Observable(this.visit.state());
    this.#openedSlot = new Slot(`exhibit.${facts.name}.opened`);
  }

  start(): void {
    const { visit, stage } = this;
    this.#openedSlot.watch((stored) => {
      if (stored.state !== 'found' || !Array.isArray(stored.data)) return;
      visit.forgetOpened();
      for (const name of stored.data) if (typeof name === 'string') visit.markOpened(name);
      this.opened.value = visit.opened();
    });
    this.#change(() => {
      visit.follow({
        part: parameter('part'),
        explode: parameter('explode'),
        iso: parameter('iso'),
        xray: parameter('xray'),
        hide: parameter('hide'),
      });
    });
    this.linkedShot = parameter('view');
    this.writeAddress();
    this.isDeepLink = [...Object.values(visit.address()), this.linkedShot].some(Boolean);
    this.settledExplode.value = this.look.value.explode;
    stage.offer(async () => (await downloaded('The viewer', import('./scene.ts'))).ExhibitScene.open(this));
    window.tinkeryardState = () => ({
      ...this.look.value,
      phase: stage.state.value.phase,
      drawnExplode: stage.scene?.viewer.explode(),
      framesDrawn: stage.scene?.viewport.framesDrawn,
      ...stage.scene?.viewer.probe(),
    });
  }

  /** Changes the visit, then shows and keeps what came of it. */
  act(change: (visit: Session) => void): void {
    this.adjust(change);
    this.writeAddress();
  }

  /** The same for one of a stream of changes, such as a slider's. */
  adjust(change: (visit: Session) => void): void {
    this.#change(change);
    this.writeAddressSoon();
  }

  readonly writeAddress = (): void => {
    const shot = this.stage.scene?.viewer.savedCamera() ?? this.linkedShot;
    setParameters({ ...this.visit.address(), view: encodeURIComponent(shot).replaceAll('%2C', ',') });
  };

  /** For the camera too, which follows a change in the next frame. */
  writeAddressSoon(): void {
    if (this.#isAddressDue) return;
    this.#isAddressDue = true;
    setTimeout(() => {
      this.#isAddressDue = false;
      this.writeAddress();
    }, addressDelayMs);
  }

  #change(change: (visit: Session) => void): void {
    const { visit } = this;
    const before = this.look.value;
    change(visit);
    const now = (this.look.value = visit.state());
    if (now.selected !== before.selected) {
      tick('select');
      this.linkedShot = '';
    }
    const opened = visit.opened();
    if (opened.length === this.opened.value.length) return;
    this.opened.value = opened;
    this.#openedSlot.write(opened);
  }

  /** -1 is none. */
  select(part: number): void {
    this.act((visit) => {
      visit.select(part);
    });
  }

  toggle(part: number): void {
    this.act((visit) => {
      visit.toggle(part);
    });
  }

  highlight(part: number): void {
    if (part === this.look.value.highlighted) return;
    this.visit.highlight(part);
    this.look.value = this.visit.state();
    if (part >= 0) tick('hover');
  }

  /** Spread on a control that stands for the part. */
  highlighting(part: number): Record<'onPointerEnter' | 'onPointerLeave' | 'onFocus' | 'onBlur', () => void> {
    const on = (): void => {
      this.highlight(part);
    };
    const off = (): void => {
      this.highlight(-1);
    };
    return { onPointerEnter: on, onPointerLeave: off, onFocus: on, onBlur: off };
  }
}
