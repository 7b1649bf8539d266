// The list of the exhibits that `serve --exhibits` shows. The server puts an item for each in place of the mark.
import { ArrowLeft, Boxes } from 'lucide';
import type { JSX } from 'preact';

import { Button } from '#web/shell/components/button.tsx';

export function ExhibitList(): JSX.Element {
  return (
    <main class="exhibit-list">
      <header>
        <h1>Exhibits</h1>
        <nav aria-label="More">
          <Button icon={ArrowLeft} href="./">
            All games
          </Button>
          <Button icon={Boxes} href="studio">
            Make one
          </Button>
        </nav>
      </header>
      <ul>{'{{exhibits}}'}</ul>
      <p class="panel none">
        <span>
          There are none yet. Unpack a folder from the studio in the server’s folder of exhibits, or make one there with{' '}
          <code>tinkeryard exhibit new MODEL -o NAME</code>. Then reload this page.
        </span>
      </p>
    </main>
  );
}
