// Says what an import would gain, and asks.
import type { JSX } from 'preact';

import { Button } from '#web/shell/components/button.tsx';
import { Dialog } from '#web/shell/components/dialog.tsx';

import type { Merge } from './merge.ts';

interface Props {
  merge: Merge;
  onImport: () => void;
  onCancel: () => void;
}

function Group({ title, lines }: { title: string; lines: string[] }): JSX.Element | null {
  if (lines.length === 0) return null;
  return (
    <section aria-label={title}>
      <h3>{title}</h3>
      <ul>
        {[...new Set(lines)].sort().map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
    </section>
  );
}

export function ImportDialog({ merge, onImport, onCancel }: Props): JSX.Element {
  return (
    <Dialog label="Import these saves?" class="import">
      <h2>Import these saves?</h2>
      <div class="lists" role="group" aria-label="What the file holds" tabIndex={0}>
        <Group title="You gain" lines={merge.gained} />
        <Group title="Differs from yours, so both are kept" lines={merge.keptBoth} />
        <Group title="Damaged in the file, and left out" lines={merge.damaged} />
        <p>Nothing is lost: the better of each record is kept, and your settings stay.</p>
      </div>
      <div class="actions">
        <Button isPrimary onClick={onImport}>
          Import
        </Button>
        <Button isBack onClick={onCancel}>
          Cancel
        </Button>
      </div>
    </Dialog>
  );
}
