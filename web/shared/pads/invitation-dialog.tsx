// The ways to make a phone a pad: a QR code, a code to type, and a link.
import { Check, Copy, Unplug } from 'lucide';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';

import { Button } from '#web/shell/components/button.tsx';
import { Dialog } from '#web/shell/components/dialog.tsx';
import { Fault } from '#web/shell/components/fault.tsx';
import { useLinkField } from '#web/shell/components/link-field.tsx';
import type { LinkState } from '#web/shell/connection.ts';
import { isPress, padChanges } from '#web/shell/input/gamepads.ts';
import { reasonOf } from '#web/shell/loading.ts';
import { useValue } from '#web/shell/observable.ts';

import { type InvitationDetails, LocalLinkNotice, QrCode } from '../invitation/parts.tsx';
import { addressOf, ask } from '../online/api.ts';
import './invitation-dialog.css';
import { newKey } from './protocol.ts';
import { ScreenLink } from './screen-link.ts';
import type { PadSeat } from './seats.ts';

const faults: Partial<Record<LinkState, string>> = {
  reconnecting: 'The server cannot be reached. Trying again…',
  offline: 'The server cannot be reached.',
  reload: 'The server has been updated. Reload this page.',
  roomFull: 'This server has as many phones as it can take. Try again later.',
  takenOver: 'Another tab has taken these phones.',
};

function PhoneList({ link, seats }: { link: ScreenLink; seats: PadSeat[] }): JSX.Element {
  const fault = faults[useValue(link.connection.state)];
  const phones = link.phones.filter(({ presence }) => presence !== 'unplugged');
  return (
    <div role="status">
      <Fault reason={fault} />
      {phones.length === 0 && !fault && <p>No phone yet. Up to four can join.</p>}
      <ul class="phone-list">
        {phones.map(({ index, name, presence }) => {
          const seat = seats.find(({ pad }) => pad === index);
          return (
            <li key={index} style={{ '--player': seat?.colour }}>
              {[name, seat?.label, presence === 'away' && 'away'].filter(Boolean).join(' · ')}
            </li>
          );
        })}
      </ul>
    </div>
  );
}

interface InvitationProps {
  link: ScreenLink | undefined;
  seats: PadSeat[];
  onLink: (link: ScreenLink | undefined) => void;
  onClose: () => void;
}

export function InvitationDialog({ link, seats, onLink, onClose }: InvitationProps): JSX.Element {
  const [key, setKey] = useState(() => link?.key ?? newKey());
  const [details, setDetails] = useState<InvitationDetails>();
  const [fault, setFault] = useState<string>();
  useLayoutEffect(() => {
    let isWanted = true;
    ask<InvitationDetails>(addressOf('pads/invitation'), new URLSearchParams({ key })).then(
      (answer) => {
        if (!isWanted) return;
        setDetails(answer);
        if (!link) onLink(new ScreenLink(key, answer.code));
        else if (link.connection.state.value !== 'live') link.connection.retry();
      },
      (error: unknown) => {
        setFault(reasonOf(error));
      },
    );
    return () => void (isWanted = false);
  }, [key]);
  // A pad's Menu button works the game behind, which this would then hide.
  useLayoutEffect(
    () =>
      padChanges.subscribe((change) => {
        if (change.control === 'start' && isPress(change)) onClose();
      }),
    [],
  );
  const startAfresh = (): void => {
    link?.close();
    onLink(undefined);
    setDetails(undefined);
    setFault(undefined);
    setKey(newKey());
  };
  const [field, copy] = useLinkField(details?.link);
  return (
    <Dialog label="Phones as pads" class="phones">
      <h2>Phones as pads</h2>
      <Fault reason={fault} />
      {details && (
        <div class="ways-to-pad">
          <QrCode rows={details.qr} />
          <div>
            <p>
              Scan this with each phone. Or open <strong>{details.link.replace(/^\w+:\/\/|#.*/g, '')}</strong> on it,
              and type <strong class="pad-code">{details.code.replace(/.{4}(?=.)/g, '$& ')}</strong>
            </p>
            {field}
            {link && <PhoneList link={link} seats={seats} />}
          </div>
        </div>
      )}
      {details?.isLocal && <LocalLinkNotice />}
      <div class="actions">
        <Button isPrimary isBack icon={Check} onClick={onClose}>
          Done
        </Button>
        <Button icon={Copy} isIdle={!details} onClick={copy}>
          Copy link
        </Button>
        <Button icon={Unplug} onClick={startAfresh}>
          Drop all phones
        </Button>
      </div>
    </Dialog>
  );
}
