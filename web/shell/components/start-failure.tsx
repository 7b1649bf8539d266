import { RotateCcw } from 'lucide';
import type { JSX } from 'preact';

import { Button } from './button.tsx';
import { FailurePage } from './failure-page.tsx';

export function StartFailure({ game, reason }: { game: string; reason: string }): JSX.Element {
  const reload = (): void => {
    location.reload();
  };
  return (
    <FailurePage heading={`${game} did not start`} reason={reason}>
      <Button isPrimary icon={RotateCcw} onClick={reload}>
        Try again
      </Button>
    </FailurePage>
  );
}
