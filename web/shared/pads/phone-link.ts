// The phone's end: its buttons go to the screen, and its seat and its rumbles come back.
import { Connection } from '#web/shell/connection.ts';
import { Actions } from '#web/shell/input/actions.ts';
import { Observable } from '#web/shell/observable.ts';
import { browserOnlyPrefix, isRecord, Slot } from '#web/shell/storage.ts';

import { encodeButtons, newKey, repeatMs, reports, socketAddress } from './protocol.ts';

/** The same in every tab, so that scanning again is coming back. With no storage it still outlasts a reload. */
function ownKey(): string {
  const slot = new Slot(`${browserOnlyPrefix}pad`);
  const stored = slot.read();
  const found = [stored.state === 'found' && stored.data, history.state].find(
    (key: unknown): key is string => typeof key === 'string' && /^[\w-]{22,64}$/.test(key),
  );
  const key = found ?? newKey();
  slot.write(key);
  history.replaceState(key, '');
  return key;
}

/** Says whenever a button may have changed. */
class Buttons extends Actions<string> {
  onChange = (): void => undefined;

  override hold(source: string, button: string): void {
    this.holdWithoutPress(source, button);
    this.onChange();
  }

  override release(source: string): void {
    super.release(source);
    this.onChange();
  }
}

function parsed(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    return undefined;
  }
}

export class PhoneLink {
  /** By the names of a standard pad's. */
  readonly buttons = new Buttons();
  readonly connection: Connection;
  readonly hasScreen = new Observable(false);
  readonly label = new Observable('');
  /** Undefined while it has no seat. */
  readonly colour = new Observable<string | undefined>(undefined);

  #lastSent = '';

  constructor(code: string) {
    this.connection = new Connection({
      address: socketAddress(code),
      protocols: ['phone', ownKey(), code],
      onMessage: (bytes) => this.#receive(bytes),
      onLost: () => (this.hasScreen.value = false),
    });
    this.buttons.onChange = () => {
      if (String(this.#encoded()) !== this.#lastSent) this.#send();
    };
    const repeat = (): void => {
      if (!document.hidden) this.#send();
    };
    setInterval(repeat, repeatMs);
    this.hasScreen.subscribe(repeat);
    document.addEventListener('visibilitychange', () => {
      // It gave way to another phone while it was locked.
      if (!document.hidden && this.connection.state.value === 'idle') this.connection.retry();
      repeat();
    });
  }

  #encoded(): Uint8Array<ArrayBuffer> {
    return encodeButtons((name) => this.buttons.amount(name) > 0);
  }

  #send(): void {
    const bytes = this.#encoded();
    this.#lastSent = String(bytes);
    this.connection.send(bytes);
  }

  #receive(bytes: Uint8Array): boolean {
    if (bytes[0] === reports.presence) this.hasScreen.value = bytes[1] === 1;
    else if (bytes[0] === reports.forwarded) this.#read(parsed(bytes.subarray(1)));
    else return false;
    return true;
  }

  /** The server does not check a note, and the screen is anybody's. */
  #read(note: unknown): void {
    const { label, colour, rumble } = isRecord(note) ? note : {};
    if (typeof label === 'string') {
      this.label.value = label;
      this.colour.value = typeof colour === 'string' && /^#[\da-f]{6}$/i.test(colour) ? colour : undefined;
    }
    const { vibrate, userActivation } = navigator as Partial<Navigator>;
    // A browser logs an error if a page that has not been touched asks.
    if (typeof rumble === 'number' && userActivation?.hasBeenActive)
      vibrate?.call(navigator, [30 + 170 * Math.max(0, Math.min(rumble, 1))]);
  }
}
