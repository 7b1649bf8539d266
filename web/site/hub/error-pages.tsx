// The pages for an address that does not exist, and for one that cannot be reached.
import { ArrowLeft, RotateCcw } from 'lucide';
import type { JSX } from 'preact';

import { Button } from '#web/shell/components/button.tsx';

export function NotFound(): JSX.Element {
  return (
    <main class="interlude">
      <div class="panel">
        <h1>Nothing here</h1>
        <p>There is no page at this address.</p>
        <Button isPrimary icon={ArrowLeft} href="./">
          All games
        </Button>
      </div>
    </main>
  );
}

export function Offline(): JSX.Element {
  return (
    <main class="interlude">
      <div class="panel">
        <h1>No connection</h1>
        <p>This page needs the server, which cannot be reached. Park, Rod, PC, RC and Cursors practice still play.</p>
        <Button isPrimary icon={ArrowLeft} href="./">
          All games
        </Button>
        <Button icon={RotateCcw}>Try again</Button>
      </div>
    </main>
  );
}
