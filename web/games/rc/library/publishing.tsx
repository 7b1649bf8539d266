// Publishes the track that is open, with the best lap that this browser has of it.
import { Timer } from 'lucide';
import { createPortal, type JSX } from 'preact';

import { PublishDialog } from '#web/shared/library/publish-dialog.tsx';
import { Button } from '#web/shell/components/button.tsx';

import type { TrackDriver } from '../tracks/driver.ts';
import { trackLibrary } from './track-library.ts';

export function Publishing({ driver, onBack }: { driver: TrackDriver; onBack: () => void }): JSX.Element {
  const lap = driver.records.bestRun();
  const driveLap = (): void => {
    driver.enter('trial');
  };
  // Its button is in a menu or another dialog, whose styles it would otherwise take.
  return createPortal(
    <PublishDialog
      library={trackLibrary}
      name={driver.facts.name}
      proof={lap && driver.career.module.packTrackWithLap(driver.race, lap)}
      onBack={onBack}
    >
      <p>Every track in the library comes with a finished lap. Drive one in a time trial, and then publish it.</p>
      <Button isPrimary icon={Timer} onClick={driveLap}>
        Drive a lap
      </Button>
    </PublishDialog>,
    document.body,
  );
}
