// Keeps the player's rod and best lap in the browser, and opens a shared rod without touching either.
import type { Game } from '#wasm/rod.js';
import { garageSlot } from '#web/shared/garage/slot.ts';
import { fragmentOf } from '#web/shell/address.ts';
import { Observable } from '#web/shell/observable.ts';
import { bytesIn, toBase64 } from '#web/shell/packed-text.ts';
import { Slot } from '#web/shell/storage.ts';

const lapSlot = new Slot('rod.lap', { isProgress: true });

/** Hands the stored bytes to `take`. Returns why they could not be used, if there are any. */
function read(slot: Slot, take: (bytes: Uint8Array) => string | undefined): string | undefined {
  const bytes = bytesIn(slot);
  return bytes instanceof Uint8Array ? take(bytes) : bytes;
}

export class RodSaves {
  /** Whether the rod on show came from a link. */
  readonly isShared = new Observable(false);
  /** What the player should know about saving, if anything. */
  readonly notice = new Observable('');

  readonly #game: Game;
  readonly #onOpen: () => void;
  readonly #isRacing: () => boolean;
  /** The rod as it was last read or written. */
  #known = '';
  #isUnreadable = false;
  /** Whether another tab has changed the rod, and this one has yet to load it. */
  #isOutdated = false;
  /** The player's own rod while a shared one is open, if it could not be stored. */
  #unsaved: Uint8Array | undefined;

  constructor(game: Game, onOpen: () => void, isRacing: () => boolean) {
    this.#game = game;
    this.#onOpen = onOpen;
    this.#isRacing = isRacing;
  }

  /** Whether another game would find the rod on show in storage. */
  get isStored(): boolean {
    return (
      !this.isShared.value && !this.#isOutdated && !this.#isUnreadable && this.#known === toBase64(this.#game.save())
    );
  }

  /** Opens what there is, and follows the address and other tabs from now on. */
  start(): void {
    let seen: string | undefined | null = null;
    garageSlot.watch((stored) => {
      const isChanged = garageSlot.text() !== seen && !(stored.state === 'found' && stored.data === this.#known);
      seen = garageSlot.text();
      this.#isOutdated ||= isChanged && !this.isShared.value;
      if (!this.#isRacing()) this.sync();
    });
    lapSlot.watch(() => read(lapSlot, (run) => this.#game.offerGhost(run)));
    this.#followAddress();
    addEventListener('hashchange', this.#followAddress);
  }

  /** Shows what another tab has done to the rod, which ends any lap. */
  sync(): void {
    if (this.#isOutdated) this.#openOwn();
  }

  readonly save = (): void => {
    const text = toBase64(this.#game.save());
    if (this.isShared.value || this.#isUnreadable || this.#isOutdated || text === this.#known) return;
    const isSaved = garageSlot.update(() => text);
    if (isSaved) this.#known = text;
    this.notice.value = isSaved ? '' : 'This browser is not saving your rod. Share gives a link that keeps it.';
  };

  saveBestLap(): void {
    if (this.isShared.value) return;
    // Another tab may have done better, and one that cannot be read is left alone.
    const fault = read(lapSlot, (run) => this.#game.offerGhost(run));
    if (fault === undefined && lapSlot.update(() => toBase64(this.#game.bestRun()))) return;
    this.notice.value = 'This browser could not save that lap. It stands until the page closes.';
  }

  /** Makes the rod on show the player's own, in place of whatever was saved. */
  readonly adopt = (): void => {
    this.#leaveLink();
    if (this.#isUnreadable) garageSlot.put(undefined);
    this.#isUnreadable = false;
    this.#isOutdated = false;
    this.#known = '';
    this.save();
    this.#onOpen();
  };

  readonly returnToOwnRod = (): void => {
    this.#leaveLink();
    this.#openOwn();
    if (!this.#unsaved) return;
    this.#game.openSave(this.#unsaved);
    this.save();
    this.#onOpen();
  };

  #leaveLink(): void {
    history.replaceState(null, '', location.href.split('#')[0]);
    this.isShared.value = false;
    this.#game.setShared(false);
  }

  #openOwn(): void {
    this.#isOutdated = false;
    this.#game.reset();
    const fault = read(garageSlot, (bytes) => this.#game.openSave(bytes));
    this.#isUnreadable = fault !== undefined;
    this.#known = toBase64(this.#game.save());
    this.notice.value = fault
      ? `Your saved rod did not open. ${fault} Nothing is saved over it until you start again from the menu.`
      : '';
    this.#onOpen();
  }

  readonly #followAddress = (): void => {
    const code = fragmentOf(location.hash);
    if (code === '') {
      if (this.isShared.value) this.returnToOwnRod();
      return;
    }
    this.sync();
    this.save();
    if (!this.isShared.value) {
      const own = this.#game.save();
      this.#unsaved = toBase64(own) === this.#known ? undefined : own;
    }
    const fault = this.#game.openCode(code);
    this.notice.value = fault ? `The link's rod did not open. ${fault}` : '';
    if (fault === undefined) this.#game.setShared(true);
    this.isShared.value ||= fault === undefined;
    this.#onOpen();
  };
}
