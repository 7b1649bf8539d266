import { Upload } from 'lucide';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';

import { Button } from '#web/shell/components/button.tsx';
import { DownloadFailure } from '#web/shell/components/download-failure.tsx';
import { LazyCode, useLazyCode } from '#web/shell/lazy-code.ts';

import type { TrackDriver } from '../tracks/driver.ts';

const publishing = new LazyCode('The library', () => import('./publishing.tsx'));

/** Only for a track that can be raced, and that has no board yet. */
export function PublishButton({ driver }: { driver: TrackDriver }): JSX.Element | null {
  const [isOpen, setOpen] = useState(false);
  const later = useLazyCode(publishing, isOpen);
  if (driver.source.board !== undefined || !driver.facts.isClosed) return null;
  const toggle = (): void => {
    setOpen(!isOpen);
  };
  return (
    <>
      <Button needsServer icon={Upload} onClick={toggle}>
        Publish
      </Button>
      {isOpen && typeof later === 'string' && <DownloadFailure reason={later} onBack={toggle} />}
      {isOpen && typeof later === 'object' && <later.Publishing driver={driver} onBack={toggle} />}
    </>
  );
}
