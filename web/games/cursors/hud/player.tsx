// The signed-in player: their name and colour, and the way out.
import { LogOut } from 'lucide';
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';

import { askWhoIAm, type Me } from '#web/shared/online/api.ts';
import { Icon } from '#web/shell/components/icon.tsx';

import { whoAmI } from '../api.ts';

function CursorMark({ colour }: { colour: string }): JSX.Element {
  return (
    <svg class="icon cursor-mark" viewBox="0 0 24 24" aria-hidden="true">
      <path d="M5 3 20 12 12.5 13.5 8.5 21Z" fill={colour} />
    </svg>
  );
}

export function PlayerChip({ name, colour }: { name: string; colour: string }): JSX.Element {
  return (
    <span class="player">
      <CursorMark colour={colour} /> <bdi>{name}</bdi>
    </span>
  );
}

export function useMe(): Me | undefined {
  const [me, setMe] = useState<Me>();
  useEffect(() => {
    whoAmI().then(setMe, () => undefined);
  }, []);
  return me;
}

export function SignOut({ me }: { me: Me | undefined }): JSX.Element {
  const token = useRef<HTMLInputElement>(null);
  // Another tab may have signed in again since this page asked for its token.
  const submit = async (form: HTMLFormElement): Promise<void> => {
    const current = await askWhoIAm().catch(() => undefined);
    if (current && token.current) token.current.value = current.token;
    form.submit();
  };
  return (
    <form
      class="sign-out"
      method="post"
      action="logout"
      onSubmit={(event) => {
        event.preventDefault();
        void submit(event.currentTarget);
      }}
    >
      <input ref={token} type="hidden" name="token" value={me?.token} />
      <button class="button" disabled={!me}>
        <Icon shape={LogOut} /> Sign out
      </button>
    </form>
  );
}
