// Connects the C++ Session to the page: its address, the saved count of opened parts, and the 3D scene if any.
import type { Contents, MainModule, Session, ViewState } from '#wasm/exhibit_rules.js';
import type { MainModule as FileViewerModule } from '#wasm/model_viewer.js';
import type { MainModule as ProceduralViewerModule, Viewer } from '#wasm/viewer.js';
import { parameter, setParameters } from '#web/shell/address.ts';
import { orThrow } from '#web/shell/loading.ts';
import { Observable } from '#web/shell/observable.ts';
import { Slot } from '#web/shell/storage.ts';

import type { ExhibitFacts } from './facts.ts';
import { tick } from './sounds.ts';
import { LazyStage } from './stage.ts';
import type { Viewport } from './viewport.ts';

export interface ExhibitScene {
  viewport: Viewport<ProceduralViewerModule | FileViewerModule>;
  viewer: Viewer;
  /** What the model’s file has and the picture lacks, a sentence for each. */
  omissions?: string[];
  resetView(): void;
  saveScreenshot(): void;
}

/** Safari throws if the address is changed much more often than this. */
const addressDelayMs = 400;

export class ExhibitController {
  readonly facts: ExhibitFacts;
  readonly contents: Contents;
  readonly session: Session;
  readonly view: Observable<ViewState>;
  /** The names of the parts that have been opened. */
  readonly opened = new Observable<string[]>([]);
  /** What the picture shows. It changes only when the parts have come to rest. */
  readonly settledExplode = new Observable(0);
  readonly stage = new LazyStage<ExhibitScene>();
  /** Whether the camera starts from far off. A link to a view opens at that view. */
  fliesIn = true;
  /** Where the address put the camera, for when there is 3D. */
  linkedCamera = '';

  readonly #openedSlot: Slot;
  #isAddressDue = false;

  /** Touches nothing of the browser, so the build can render a page with it. Throws if the exhibit is broken. */
  constructor(
    exhibitRules: Pick<MainModule, 'openSession'>,
    facts: ExhibitFacts,
    slot = `exhibit.${facts.name}.opened`,
  ) {
    this.facts = facts;
    this.session = orThrow(exhibitRules.openSession(facts.sidecar, facts.texts, Math.floor(Math.random() * 2 ** 31)));
    this.contents = this.session.contents();
    this.view = new Observable(this.session.state());
    this.#openedSlot = new Slot(slot);
  }

  start(): void {
    const { session, stage } = this;
    this.#openedSlot.watch((stored) => {
      if (stored.state !== 'found' || !Array.isArray(stored.data)) return;
      session.forgetOpened();
      for (const name of stored.data) if (typeof name === 'string') session.markOpened(name);
      this.opened.value = session.opened();
    });
    this.#change(() => {
      session.follow({
        part: parameter('part'),
        explode: parameter('explode'),
        iso: parameter('iso'),
        xray: parameter('xray'),
        hide: parameter('hide'),
      });
    });
    this.linkedCamera = parameter('view');
    this.writeAddress();
    this.fliesIn &&= ![...Object.values(session.address()), this.linkedCamera].some(Boolean);
    this.settledExplode.value = this.view.value.explode;
    window.tinkeryardState = () => ({
      ...this.view.value,
      phase: stage.state.value.phase,
      drawnExplode: stage.scene?.viewer.explode(),
      framesDrawn: stage.scene?.viewport.framesDrawn,
      ...stage.scene?.viewer.probe(),
    });
  }

  /** Changes the session, then updates the page, the address and the saved count. */
  act(change: (session: Session) => void): void {
    this.adjust(change);
    this.writeAddress();
  }

  /** The same for one of a stream of changes, such as a slider's. */
  adjust(change: (session: Session) => void): void {
    this.#change(change);
    this.writeAddressSoon();
  }

  readonly writeAddress = (): void => {
    const camera = this.stage.scene?.viewer.savedCamera() ?? this.linkedCamera;
    try {
      setParameters({ ...this.session.address(), view: encodeURIComponent(camera).replaceAll('%2C', ',') });
    } catch {
      // A page in a frame may have no address of its own to change.
    }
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

  #change(change: (session: Session) => void): void {
    const { session } = this;
    const before = this.view.value;
    change(session);
    const now = (this.view.value = session.state());
    if (now.selected !== before.selected) {
      tick('select');
      this.linkedCamera = '';
    }
    const opened = session.opened();
    if (opened.length === this.opened.value.length) return;
    this.opened.value = opened;
    this.#openedSlot.write(opened);
  }

  /** -1 is none. */
  select(part: number): void {
    this.act((session) => {
      session.select(part);
    });
  }

  toggle(part: number): void {
    this.act((session) => {
      session.toggle(part);
    });
  }

  highlight(part: number): void {
    if (part === this.view.value.highlighted) return;
    this.session.highlight(part);
    this.view.value = this.session.state();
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
