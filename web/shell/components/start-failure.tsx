import { RotateCcw } from 'lucide';
import type { JSX } from 'preact';

import { Button } from './button.tsx';

export function StartFailure({ game, reason }: { game: string; reason: string }): JSX.Element {
  const reload = (): void => {
    location.reload();
  };
  return (
    <div class="interlude">
      <div class="panel">
        <h1>{game} did not start</h1>
        <p class="notice bad" role="alert">
          {reason}
        </p>
        <Button isPrimary icon={RotateCcw} onClick={reload}>
          Try again
        </Button>
      </div>
    </div>
  );
}
