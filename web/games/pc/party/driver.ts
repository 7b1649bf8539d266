// A party's bench. The server has the real round, and nothing is saved here.
import type { MainModule, PartyClient, Reply } from '#wasm/pc.js';
import type { Party } from '#web/shared/party/party.ts';
import { frames } from '#web/shell/frames.ts';
import { Observable } from '#web/shell/observable.ts';

import { BenchDriver } from '../build/bench-driver.ts';
import type { Action } from '../build/scene.ts';
import { playReply } from '../sounds.ts';

export class PartyDriver extends BenchDriver {
  /** What the others at this bench have in hand. */
  readonly heldParts = new Observable<ReturnType<PartyClient['heldParts']>>([]);

  readonly #party: Party;
  readonly #client: PartyClient;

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
    // The opening message is for a build, and only the server knows that this round is none.
    if (this.message.value.count === 0 && this.viewState.value.isDiagnosis)
      this.say('Pick a part that you suspect. Then inspect, reseat or swap it.', false);
    return true;
  }

  #tell(reply: Reply): void {
    this.show(reply);
    playReply(reply);
  }
}
