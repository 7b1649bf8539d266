// Joins the career's rules to its page, and saves after every action.
import type { Career, MainModule, PartCard, Reply, State } from '#wasm/pc_career.js';
import { Observable } from '#web/shell/observable.ts';
import { watchOtherTabs } from '#web/shell/storage.ts';
import { leaveSummary } from '#web/shell/summary.ts';

import { type Action, BenchDriver } from '../bench/driver.ts';
import { playReply, playTill } from '../sounds.ts';
import { SavedCareer } from './saved-career.ts';

/** The names of drawers. */
export const [jobsDrawer, storeDrawer] = ['Jobs', 'Store'];

export type Kind = PartCard['kind'];

const silence: Reply = { text: '', cue: 'none', beeps: '' };

const newCareer = (module: MainModule): Career => new module.Career(Math.floor(Math.random() * 2 ** 32));

export class CareerDriver extends BenchDriver {
  readonly state: Observable<State>;
  /** The kind whose row of the store is open. It follows the work. */
  readonly storeKind = new Observable<Kind | undefined>(undefined);
  readonly saved: SavedCareer;

  readonly #module: MainModule;
  readonly #career: Career;
  /** The reply to a test that is running. It and the new state wait for the end, which they would give away. */
  #result: Reply | undefined;

  /** Uses no browser API, so the build can render a page with it. */
  constructor(module: MainModule) {
    const career = newCareer(module);
    const state = module.stateOf(career);
    super(module, career.viewState(), state.lists);
    this.#module = module;
    this.#career = career;
    this.state = new Observable(state);
    this.saved = new SavedCareer(module, career);
    this.drawer.value = jobsDrawer;
  }

  /** Takes up the saved career, if there is one. */
  resume(): void {
    this.saved.load();
    this.#show(silence);
    this.say('');
  }

  override start(): void {
    watchOtherTabs(() => this.#followOtherTab());
    this.run.isOver.subscribe((isOver) => {
      if (isOver && this.#result) this.#show(this.#result);
    });
    super.start();
  }

  play(action: Action, target = 0, option = 0): void {
    if (action === 'powerOn') this.#powerOn();
    else this.act((career) => career.play(action, target, option));
  }

  act(action: (career: Career) => Reply): Reply {
    const reply = this.#perform(action);
    if (reply.text === '') return reply;
    this.#show(reply);
    playReply(reply);
    return reply;
  }

  readonly handBack = (): void => {
    const reply = this.#perform((career) => career.handBack());
    this.#show(reply);
    if (reply.cue === 'booted') playTill();
    else playReply(reply);
  };

  /** For buying, borrowing and fitting. The drawer makes way for the hands, unless there is more to choose. */
  supply(kind: Kind, action: (career: Career) => Reply): void {
    const { snapshot } = this.state.value;
    const { cue } = this.act(action);
    if (!this.#career.isDoneChoosing(kind, cue, snapshot)) return;
    this.drawer.value = '';
    this.storeKind.value = undefined;
  }

  offersOf(kind: Kind): PartCard[] {
    return this.#module.offersOf(this.#career, kind);
  }

  readonly dismissReceipt = (): void => {
    if (this.#followOtherTab()) return;
    this.#career.dismissReceipt();
    this.#save();
    this.#show(silence);
  };

  readonly startAnew = (): void => {
    if (this.#followOtherTab()) return;
    if (!this.saved.setAside()) {
      this.say('There is no room to keep a copy of the saved career, so it has been left as it is.', true);
      return;
    }
    const fresh = newCareer(this.#module);
    this.#career.load(fresh.save());
    fresh.delete();
    this.#save();
    this.#show({ ...silence, text: 'A new career begins.' });
    this.storeKind.value = undefined;
    this.drawer.value = jobsDrawer;
  };

  protected override probe(): object {
    const { money, reputation } = this.state.value;
    return { ...super.probe(), money, reputation };
  }

  /** Saves what it changes, and shows nothing. */
  #perform(action: (career: Career) => Reply): Reply {
    // Another tab has changed the shop that this was meant for.
    if (this.#followOtherTab()) return silence;
    const reply = action(this.#career);
    if (reply.text !== '') this.#save();
    return reply;
  }

  #powerOn(): void {
    if (this.#followOtherTab()) return;
    const { reply, news } = this.#career.powerOn();
    this.#save();
    playReply(reply);
    if (news === undefined) {
      this.#show(reply);
      return;
    }
    this.#result = undefined;
    this.say('');
    // The keyboard will want the parts list again, but nothing else should hide the machine.
    if (this.drawer.value !== 'Parts') this.drawer.value = '';
    this.viewState.value = this.#career.viewState();
    this.#result = { ...reply, text: news };
    if (this.run.isOver.value) this.#show(this.#result);
  }

  #show(reply: Reply): void {
    const [before, state] = [this.state.value, this.#module.stateOf(this.#career)];
    this.#result = undefined;
    this.state.value = state;
    this.showBench(this.#career.viewState(), state.lists, reply);

    if (Boolean(state.job) !== Boolean(before.job)) {
      this.drawer.value = state.job ? '' : jobsDrawer;
      this.storeKind.value = undefined;
    }
    this.storeKind.value = this.#career.kindToChoose(before.snapshot) ?? this.storeKind.value;
  }

  /** Returns whether another tab had saved, and this one now shows that. */
  #followOtherTab(): boolean {
    if (!this.saved.hasChanged()) return false;
    this.resume();
    return true;
  }

  #save(): void {
    if (this.saved.save()) leaveSummary('pc', { text: this.#career.summary(), next: 'pc/career' });
  }
}
