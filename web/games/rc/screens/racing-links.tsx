// The way from the shop's menu to the tracks.
import { Flag, Library, PencilRuler } from 'lucide';
import type { JSX } from 'preact';

import { query } from '#web/shell/address.ts';
import { Button } from '#web/shell/components/button.tsx';
import { Icon } from '#web/shell/components/icon.tsx';

import '../styles/racing-links.css';
import { editorPath, libraryPath, venuePath } from '../places.ts';

export function RacingLinks(): JSX.Element {
  return (
    <div class="racing-links">
      <Button icon={PencilRuler} href={editorPath}>
        Track editor
      </Button>
      <Button needsServer icon={Library} href={libraryPath}>
        Library
      </Button>
      {/* Last, so that it is one step up from the modes. */}
      <a class="button mode" data-mode="racing" href={venuePath('shop') + query()}>
        <Icon shape={Flag} />
        <strong>Racing</strong>
        <small>3 cups, 12 tracks</small>
      </a>
    </div>
  );
}
