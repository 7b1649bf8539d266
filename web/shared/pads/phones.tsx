// Phones as pads, for any game's page. Only this file comes with the page; the rest is fetched when it is wanted.
import { Smartphone } from 'lucide';
import type { JSX } from 'preact';

import { Button } from '#web/shell/components/button.tsx';
import { DownloadFailure } from '#web/shell/components/download-failure.tsx';
import { hasServer } from '#web/shell/host.ts';
import { LazyCode, useLazyCode } from '#web/shell/lazy-code.ts';
import { Observable, useValue } from '#web/shell/observable.ts';
import { readInTab } from '#web/shell/tab-storage.ts';

import { type PhonesProps, storedLink } from './seats.ts';

const isInviting = new Observable(false);
const code = new LazyCode('The QR code', () => import('./linked-phones.tsx'));

/** Render one for as long as the game runs. It takes up the phones that this tab had before, and shows the QR code. */
export function Phones(props: PhonesProps): JSX.Element | null {
  const isOpen = useValue(isInviting);
  const loaded = useLazyCode(code, isOpen || (hasServer() && readInTab(storedLink) !== undefined));
  const close = (): void => void (isInviting.value = false);
  if (typeof loaded === 'object') return <loaded.LinkedPhones {...props} isInviting={isOpen} onClose={close} />;
  return loaded && isOpen ? <DownloadFailure reason={loaded} onBack={close} /> : null;
}

/** Opens the QR code of the page's `Phones`. */
export function PhonesButton(): JSX.Element {
  return (
    <Button needsServer icon={Smartphone} onClick={() => (isInviting.value = true)}>
      Phones as pads
    </Button>
  );
}
