// Where signing in ends when another tab is waiting for it.
import { ArrowLeft } from 'lucide';
import type { JSX } from 'preact';

import { Button } from '#web/shell/components/button.tsx';

export function SignedIn(): JSX.Element {
  return (
    <main class="interlude">
      <div class="panel">
        <h1>You are signed in</h1>
        <p>Close this tab, and go on in the one that you came from.</p>
        <Button icon={ArrowLeft} href="./">
          All games
        </Button>
      </div>
    </main>
  );
}
