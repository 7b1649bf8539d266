// Keeps the tab's one link, tells its phones their seats, and shows the invitation when it is asked for.
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';

import { Observable, useValue } from '#web/shell/observable.ts';

import { InvitationDialog } from './invitation-dialog.tsx';
import { ScreenLink } from './screen-link.ts';
import type { PhonesProps } from './seats.ts';

/** It outlasts any one game on the page. */
const current = new Observable(ScreenLink.resume());

interface LinkedPhonesProps extends PhonesProps {
  isInviting: boolean;
  onClose: () => void;
}

export function LinkedPhones({ seats, onAllAway, isInviting, onClose }: LinkedPhonesProps): JSX.Element | null {
  const link = useValue(current);
  const [, refresh] = useState({});
  useLayoutEffect(() => link?.showSeats(seats), [link, JSON.stringify(seats)]);
  useLayoutEffect(
    () =>
      link?.presenceChanges.subscribe(() => {
        refresh({});
      }),
    [link],
  );
  const isAway = (pad?: number): boolean => link?.phones.find(({ index }) => index === pad)?.presence === 'away';
  const areAllAway = seats.length > 0 && seats.every(({ pad }) => isAway(pad));
  useLayoutEffect(() => {
    if (areAllAway) onAllAway?.();
  }, [areAllAway]);
  if (!isInviting) {
    const away = seats.filter(({ pad }) => isAway(pad)).map(({ label }) => label);
    return away.length === 0 ? null : (
      <p class="toast glass" role="status">
        Waiting for the phone of <bdi>{away.join(', ')}</bdi>
      </p>
    );
  }
  return <InvitationDialog link={link} seats={seats} onLink={(next) => (current.value = next)} onClose={onClose} />;
}
