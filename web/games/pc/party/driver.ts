// A party's bench. The server has the real round, and nothing is saved here.
import type { MainModule, PartyClient, Reply } from '#wasm/pc.js';
import type { Party } from '#web/shared/party/party.ts';
import { frames } from '#web/shell/frames.ts';
import { Observable } from '#web/shell/observable.ts';

import type { Action } from '../bench/driver.ts';
import { chosenOf, RoundDriver, specSheet } from '../build/round-driver.ts';
import { playReply } from '../sounds.ts';

export class PartyDriver extends RoundDriver {
  /** What the others at this bench have in hand. */
  readonly heldParts = new Observable<ReturnType<PartyClient['heldParts']>>([]);

  readonly #party: Party;
  readonly #client: PartyClient;
  #hasRound = false;

  constructor(module: MainModule, party: Party) {
    super(module);
    this.#party = party;
    this.#client = new module.PartyClient(this.round);
  }

  override start(): void {
    this.#party.join({
      onMessage: (bytes) => this.#receive(bytes),
      onLost: this.#client.loseConnection.bind(this.#client),
    });
    frames.subscribe(({ elapsedSeconds }) => {
      this.session.passTime(elapsedSeconds);
      this.clock.value = this.round.clock();
    });
    super.start();
  }

  play(action: Action, target = 0, option = 0): void {
    this.#tell(this.#client.play(action, target, option));
    this.#party.sendToMatch(this.#client.takeOutgoing());
  }

  #receive(bytes: Uint8Array): boolean {
    const news = this.#client.receive(bytes);
    if (!news) return false;
    const { mover, reply } = news;
    const name = this.#party.view.value?.membersById.get(mover)?.name;
    this.heldParts.value = this.#client.heldParts();
    this.#tell(name === undefined ? reply : { ...reply, text: `\u2068${name}\u2069: ${reply.text}` });
    // Nobody here chose the brief, so it must be read first.
    if (!this.#hasRound && chosenOf(this.state.value.modes)?.id === 'brief') this.drawer.value = specSheet;
    this.#hasRound = true;
    return true;
  }

  #tell(reply: Reply): void {
    this.show(reply);
    playReply(reply);
  }
}
