// A round of the build game at the bench, alone or in a party.
import type { Line, MainModule, Reply, Round, Session, State } from '#wasm/pc.js';
import { Observable } from '#web/shell/observable.ts';

import { BenchDriver } from '../bench/driver.ts';

export const chosenOf = (lines: Line[]): Line | undefined => lines.find(({ isOn }) => isOn);

/** The name of its drawer. */
export const specSheet = 'Spec sheet';

export abstract class RoundDriver extends BenchDriver {
  readonly module: MainModule;
  readonly state: Observable<State>;
  readonly clock: Observable<string>;

  protected readonly session: Session;
  protected readonly round: Round;

  /** Uses no browser API, so the build can render a page with it. */
  constructor(module: MainModule) {
    const session = new module.Session(Math.floor(Math.random() * 2 ** 31));
    const round = session.round();
    super(module, round.viewState(), module.listsOf(round));
    this.module = module;
    this.session = session;
    this.round = round;
    this.state = new Observable(module.stateOf(session));
    this.clock = new Observable(round.clock());
  }

  protected override probe(): object {
    return { ...super.probe(), mistakes: this.state.value.mistakes };
  }

  protected show(reply: Reply): void {
    // Nothing should stand between the player and the machine as it starts.
    if (reply.cue === 'booted') this.drawer.value = '';
    this.state.value = this.module.stateOf(this.session);
    this.clock.value = this.round.clock();
    this.showBench(this.round.viewState(), this.module.listsOf(this.round), reply);
  }
}
