// What a screen, its phones and the server say to each other, as in src/server/pads/protocol.h.
import { buttonNames } from '#web/shell/input/gamepads.ts';
import { toBase64 } from '#web/shell/packed-text.ts';

const version = 1;
export const maxPhones = 4;
export const idLength = 8;
/** The first byte of a message from the server. */
export const reports = { presence: 0, forwarded: 1 };
/** A phone repeats its buttons this often, so that its screen can tell when it has gone. */
export const repeatMs = 250;

/** What a screen tells a phone. A phone with no seat has no colour. */
export type Note = { label: string; colour?: string } | { rumble: number };

export const newKey = (): string => toBase64(crypto.getRandomValues(new Uint8Array(18)));

/** `node` lets a proxy send a screen and its phones to the same one, without learning their code. */
export const socketAddress = (code: string): string =>
  `api/pads/socket?version=${String(version)}&node=${code.charAt(0)}`;

export const isCode = (text: string): boolean => /^[B-DF-HJ-NP-TV-XZ]{12}$/.test(text);

/** A bit for each, in the order of a standard pad. */
export function encodeButtons(isDown: (name: string) => boolean): Uint8Array<ArrayBuffer> {
  const bits = buttonNames.reduce((sum, name, bit) => sum | (Number(isDown(name)) << bit), 0);
  return Uint8Array.of(bits, bits >> 8);
}

export const decodeButtons = (bytes: Uint8Array): Record<string, number> =>
  Object.fromEntries(buttonNames.map((name, bit) => [name, ((bytes[bit >> 3] ?? 0) >> (bit & 7)) & 1]));
