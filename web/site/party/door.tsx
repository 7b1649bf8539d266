// Joining a party, or starting one. A link has the code, so it asks only for a nickname.
import { ArrowLeft, LogIn } from 'lucide';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';

import { addressOf, ask, SignedOut } from '#web/shared/online/api.ts';
import { keyFor, lastNickname, lobbyPath, type Seat } from '#web/shared/party/seat.ts';
import { Button } from '#web/shell/components/button.tsx';
import { Fault } from '#web/shell/components/fault.tsx';
import { reasonOf } from '#web/shell/loading.ts';

interface DoorProps {
  /** From the link, if there was one. */
  code: string;
  /** Of a party that the player is already in. */
  earlierCode: string | undefined;
  firstFault: unknown;
  onTyping: () => void;
  onEnter: (seat: Seat) => Promise<void>;
}

export function Door({ code, earlierCode, firstFault, onTyping, onEnter }: DoorProps): JSX.Element {
  const [isStarting, setStarting] = useState(() => code === '' && new URLSearchParams(location.search).has('start'));
  const [asksCode, setAsksCode] = useState(code === '');
  const [fault, setFault] = useState(firstFault);
  const [isBusy, setBusy] = useState(false);
  const [nickname] = useState(lastNickname);
  const form = useRef<HTMLFormElement>(null);
  useLayoutEffect(
    () => form.current?.querySelector<HTMLInputElement>('input:not([type=hidden])')?.focus(),
    [isStarting],
  );

  const submit = async (): Promise<void> => {
    const valueOf = (field: string): string =>
      form.current?.querySelector<HTMLInputElement>(`[name=${field}]`)?.value ?? '';
    const name = valueOf('name').trim();
    setBusy(true);
    try {
      const fields = new URLSearchParams({ name, code: asksCode ? valueOf('code') : code });
      const party = await ask<Pick<Seat, 'code' | 'pass'>>(
        addressOf(isStarting ? 'party/start' : 'party/join'),
        fields,
      );
      await onEnter({ ...party, key: keyFor(party.pass), name });
    } catch (error) {
      setFault(error);
      setAsksCode(true);
      setBusy(false);
    }
  };
  const switchWay = (): void => {
    setFault(undefined);
    setStarting(!isStarting);
  };
  const signIn = `login?${String(new URLSearchParams({ return: new URL(lobbyPath, document.baseURI).pathname + (location.search || '?start') }))}`;
  return (
    <main class="interlude" data-menu>
      <form
        ref={form}
        class="panel door"
        onInput={onTyping}
        onSubmit={(event) => {
          event.preventDefault();
          if (!isBusy) void submit();
        }}
      >
        <header>
          <p class="eyebrow">Tinkeryard</p>
          <h1>{isStarting ? 'Start a party' : 'Join the party'}</h1>
        </header>
        {isStarting && <p>You get a link and a code for your friends. They need no account.</p>}
        {!isStarting && asksCode && (
          <label key="code">
            Party code
            <input
              class="field"
              name="code"
              inputMode="numeric"
              autocomplete="off"
              placeholder="123 456 789"
              defaultValue={code}
              required
            />
          </label>
        )}
        <label key="name">
          Your nickname
          <input class="field" name="name" autocomplete="nickname" enterKeyHint="go" defaultValue={nickname} required />
        </label>
        <Fault reason={fault === undefined ? undefined : reasonOf(fault)} />
        <div class="actions">
          <button class="button primary" aria-disabled={isBusy}>
            {isStarting ? 'Start' : 'Join'}
          </button>
          {fault instanceof SignedOut && (
            <Button icon={LogIn} href={signIn}>
              Sign in
            </Button>
          )}
          {earlierCode && code === '' && <Button href={lobbyPath}>Back to your party</Button>}
          {asksCode && <Button onClick={switchWay}>{isStarting ? 'I have a code' : 'Start a party'}</Button>}
          <Button isBack icon={ArrowLeft} href="./">
            All games
          </Button>
        </div>
      </form>
    </main>
  );
}
