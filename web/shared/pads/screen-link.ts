// The screen's end: one socket, over which up to four phones become pads.
import { Connection } from '#web/shell/connection.ts';
import { Emitter } from '#web/shell/observable.ts';
import { isRecord } from '#web/shell/storage.ts';
import { readInTab, writeInTab } from '#web/shell/tab-storage.ts';
import { keepAwake } from '#web/shell/wake-lock.ts';

import { PhonePad } from './phone-pad.ts';
import { decodeButtons, idLength, isCode, maxPhones, type Note, reports, socketAddress } from './protocol.ts';
import { type PadSeat, storedLink } from './seats.ts';

export class ScreenLink {
  /** Whoever has it is this screen. */
  readonly key: string;
  readonly connection: Connection;
  /** By number. A phone keeps its number, and so its pad's name and index, until a newcomer needs it. */
  readonly phones: PhonePad[];
  readonly presenceChanges = new Emitter<void>();

  readonly #code: string;
  readonly #open = new AbortController();
  #connectedIds: string[] = [];
  #seats: PadSeat[] = [];

  /** The link that this tab's last page had, if any. */
  static resume(): ScreenLink | undefined {
    try {
      const stored: unknown = JSON.parse(readInTab(storedLink) ?? '');
      const { key, code, ids } = isRecord(stored) ? stored : {};
      if (typeof key !== 'string' || typeof code !== 'string' || !isCode(code) || !Array.isArray(ids)) return undefined;
      return new ScreenLink(key, code, ids.slice(0, maxPhones).map(String));
    } catch {
      return undefined;
    }
  }

  constructor(key: string, code: string, ids: string[] = []) {
    this.key = key;
    this.#code = code;
    this.phones = ids.map((id, number) => this.#newPhone(id, number));
    this.connection = new Connection({
      address: socketAddress(code),
      protocols: ['screen', key],
      onMessage: (bytes) => this.#receive(bytes),
      onLost: () => {
        for (const phone of this.phones) phone.release();
      },
    });
    this.#store();
    // Nobody touches this device while they play.
    keepAwake(this.#open.signal);
  }

  showSeats(seats: PadSeat[]): void {
    this.#seats = seats;
    for (const { id, index, name } of this.phones) {
      const seat = seats.find(({ pad }) => pad === index);
      if (this.#connectedIds.includes(id)) this.#tell(id, { label: seat?.label ?? name, colour: seat?.colour });
    }
  }

  /** For good: its code leads nowhere from now on. */
  close(): void {
    this.connection.close();
    this.#open.abort();
    for (const phone of this.phones) phone.unplug();
    writeInTab(storedLink, undefined);
  }

  #receive(bytes: Uint8Array): boolean {
    const textOf = (end?: number): string => new TextDecoder().decode(bytes.subarray(1, end));
    if (bytes[0] === reports.presence) this.#follow(textOf().match(new RegExp(`.{${String(idLength)}}`, 'g')) ?? []);
    else if (bytes[0] === reports.forwarded)
      this.#phoneWith(textOf(1 + idLength)).hear(decodeButtons(bytes.subarray(1 + idLength)));
    else return false;
    return true;
  }

  #follow(ids: string[]): void {
    const before = this.#connectedIds;
    this.#connectedIds = ids;
    for (const id of ids) this.#phoneWith(id);
    // In the order of their numbers, so that on a new page they take the same seats.
    for (const phone of this.phones) {
      if (!ids.includes(phone.id)) phone.release();
      else if (!before.includes(phone.id)) phone.arrive();
    }
    // Each time, since a phone that has reloaded has forgotten.
    this.showSeats(this.#seats);
  }

  #phoneWith(id: string): PhonePad {
    const known = this.phones.find((phone) => phone.id === id);
    if (known) return known;
    const number = this.#spareNumber();
    this.phones[number]?.unplug();
    const phone = (this.phones[number] = this.#newPhone(id, number));
    this.#store();
    return phone;
  }

  /** A new one, or else that of a phone that has gone: long ago, if there is such a one. */
  #spareNumber(): number {
    const isGone = ({ id }: PhonePad): boolean => !this.#connectedIds.includes(id);
    if (this.phones.length < maxPhones) return this.phones.length;
    const longGone = this.phones.findIndex((phone) => isGone(phone) && phone.presence === 'unplugged');
    return longGone >= 0 ? longGone : Math.max(0, this.phones.findIndex(isGone));
  }

  #newPhone(id: string, number: number): PhonePad {
    return new PhonePad(id, number, this.#tell.bind(this, id), () => {
      this.presenceChanges.emit();
    });
  }

  #tell(id: string, note: Note): void {
    this.connection.send(new TextEncoder().encode(id + JSON.stringify(note)));
  }

  #store(): void {
    writeInTab(storedLink, JSON.stringify({ key: this.key, code: this.#code, ids: this.phones.map(({ id }) => id) }));
  }
}
