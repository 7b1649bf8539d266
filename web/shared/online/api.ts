// The client of the server's JSON API.
import { isRecord } from '#web/shell/storage.ts';

export interface Me {
  name: string;
  colour: string;
  /** The CSRF token. */
  token: string;
}

export class SignedOut extends Error {}
/** The server answers, but cannot do this just now. */
export class Unavailable extends Error {}
/** The server checked what was sent, and will not take it. */
export class Unacceptable extends Error {}

const errorsByStatus: Partial<Record<number, typeof SignedOut>> = {
  401: SignedOut,
  422: Unacceptable,
  503: Unavailable,
};

const readSeconds = 10;
/** A run may wait its turn to be checked. */
const sendSeconds = 90;

export const signInAddress = (thenPath = location.pathname): string =>
  `login?${String(new URLSearchParams({ return: thenPath }))}`;

export const addressOf = (path: string, query: Record<string, string> = {}): string =>
  `api/${path}?${String(new URLSearchParams(query))}`.replace(/\?$/, '');

/** With a body it is a POST. Throws an error whose message is fit to show. */
export async function request(address: string, body?: BodyInit): Promise<Response> {
  const signal = AbortSignal.timeout(1000 * (body instanceof Blob ? sendSeconds : readSeconds));
  const post = body === undefined ? {} : { method: 'POST', body };
  const response = await fetch(address, { ...post, signal }).catch((cause: unknown) => {
    throw new Error('The server cannot be reached.', { cause });
  });
  if (response.ok) return response;
  const answer: unknown = await response.json().catch(() => undefined);
  const reason =
    isRecord(answer) && typeof answer.error === 'string'
      ? answer.error
      : `The server answered ${String(response.status)}.`;
  throw new (errorsByStatus[response.status] ?? Error)(reason);
}

export async function ask<Answer>(address: string, body?: BodyInit): Promise<Answer> {
  return (await request(address, body)).json() as Promise<Answer>;
}

export const askWhoIAm = (): Promise<Me> => ask(addressOf('me'));

/** The token is fetched afresh, since another tab may have signed in again meanwhile. */
export async function send<Answer>(path: string, query: Record<string, string>, bytes: BlobPart = ''): Promise<Answer> {
  return ask(addressOf(path, { ...query, token: (await askWhoIAm()).token }), new Blob([bytes]));
}
