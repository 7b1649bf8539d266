// The tracks that players have published on this server.
import { ArrowLeft, PencilRuler, SquareParking } from 'lucide';
import type { ComponentChildren, JSX } from 'preact';

import { Button } from '#web/shell/components/button.tsx';

import { editorPath, shopPath } from '../places.ts';

export function LibraryPage({ children }: { children?: ComponentChildren }): JSX.Element {
  return (
    <main class="track-library" data-menu>
      <header>
        <Button isBack icon={ArrowLeft} label="Back to RC" href={shopPath} />
        <h1>Track library</h1>
        <Button icon={SquareParking} href="park/library">
          Park maps
        </Button>
        <Button icon={PencilRuler} href={editorPath}>
          Editor
        </Button>
      </header>
      {children}
    </main>
  );
}
