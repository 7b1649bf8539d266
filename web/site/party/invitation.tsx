// The three ways to bring a friend in: a QR code, a code to read aloud, and a link.
import { Copy, Lock, LockOpen } from 'lucide';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';

import { addressOf, ask } from '#web/shared/online/api.ts';
import type { PartyProps } from '#web/shared/party/parts.tsx';
import { Button } from '#web/shell/components/button.tsx';
import { Fault } from '#web/shell/components/fault.tsx';
import { useLinkField } from '#web/shell/components/link-field.tsx';
import { reasonOf } from '#web/shell/loading.ts';
import { usePart } from '#web/shell/observable.ts';

interface Details {
  code: string;
  link: string;
  /** Rows of 1 for dark and 0 for light. */
  qr: string[];
  isLocal: boolean;
}

/** A reader needs this many light squares round it. */
const margin = 4;

function QrCode({ rows }: { rows: string[] }): JSX.Element {
  const side = rows.length + 2 * margin;
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map(
      (run) => `M${String(run.index + margin)} ${String(y + margin + 0.5)}h${String(run[0].length)}`,
    ),
  );
  return (
    <svg class="qr-code" viewBox={`0 0 ${String(side)} ${String(side)}`} role="img" aria-label="QR code of the link">
      <path d={runs.join('')} />
    </svg>
  );
}

export function Invitation({ party, view }: PartyProps): JSX.Element {
  const [details, setDetails] = useState<Details>();
  const [fault, setFault] = useState<string>();
  const isLive = usePart(party.connection.state, (state) => state === 'live');
  useEffect(() => {
    if (!isLive || details) return;
    setFault(undefined);
    ask<Details>(addressOf('party/invitation'), new URLSearchParams({ pass: party.seat.pass })).then(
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
      {details?.isLocal && (
        <p class="notice">
          This link opens only on this computer. To let friends in, start the server with <code>--host 0.0.0.0</code>.
        </p>
      )}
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
