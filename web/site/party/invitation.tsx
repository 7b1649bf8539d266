// The three ways to bring a friend in: a QR code, a code to read aloud, and a link.
import { Copy, Lock, LockOpen } from 'lucide';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';

import { type InvitationDetails, LocalLinkNotice, QrCode } from '#web/shared/invitation/parts.tsx';
import { addressOf, ask } from '#web/shared/online/api.ts';
import type { PartyProps } from '#web/shared/party/parts.tsx';
import { Button } from '#web/shell/components/button.tsx';
import { Fault } from '#web/shell/components/fault.tsx';
import { useLinkField } from '#web/shell/components/link-field.tsx';
import { reasonOf } from '#web/shell/loading.ts';
import { usePart } from '#web/shell/observable.ts';

export function Invitation({ party, view }: PartyProps): JSX.Element {
  const [details, setDetails] = useState<InvitationDetails>();
  const [fault, setFault] = useState<string>();
  const isLive = usePart(party.connection.state, (state) => state === 'live');
  useEffect(() => {
    if (!isLive || details) return;
    setFault(undefined);
    ask<InvitationDetails>(addressOf('party/invitation'), new URLSearchParams({ pass: party.seat.pass })).then(
      setDetails,
      (error: unknown) => {
        setFault(reasonOf(error));
      },
    );
  }, [party, isLive]);
  const [field, copy] = useLinkField(details?.link);
  return (
    <section class="panel invitation" aria-label="Invite">
      <h2>Invite</h2>
      <Fault reason={fault} />
      {view.isLocked && <p class="notice">The party is locked, so nobody new can join.</p>}
      {details && (
        <div class="ways-to-join">
          <QrCode rows={details.qr} />
          <p>
            Scan this, or choose Join on the first page and type <strong class="party-code">{details.code}</strong>
          </p>
        </div>
      )}
      {details?.isLocal && <LocalLinkNotice />}
      {field}
      <div class="actions">
        <Button icon={Copy} isDisabled={!details} onClick={copy}>
          Copy link
        </Button>
        {view.isLeader && (
          <Button
            icon={view.isLocked ? LockOpen : Lock}
            onClick={party.handler({ type: 'lock', isLocked: !view.isLocked })}
          >
            {view.isLocked ? 'Unlock' : 'Lock'}
          </Button>
        )}
      </div>
    </section>
  );
}
