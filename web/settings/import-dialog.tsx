// Says what an import would do, and asks.
import { Download } from 'lucide';
import type { JSX } from 'preact';

import { Button } from '#web/shell/components/button.tsx';
import { Dialog } from '#web/shell/components/dialog.tsx';

import { labelOf } from './labels.ts';
import type { Change } from './transfer.ts';

interface Props {
  changes: Change[];
  damaged: string[];
  /** Whether this is the second asking, because another tab saved during the first. */
  isRevised: boolean;
  onImport: () => void;
  onExport: () => void;
  onCancel: () => void;
}

function Group({ title, labels }: { title: string; labels: string[] }): JSX.Element | null {
  if (labels.length === 0) return null;
  return (
    <section aria-label={title}>
      <h3>{title}</h3>
      <ul>
        {[...new Set(labels)].sort().map((label) => (
          <li key={label}>{label}</li>
        ))}
      </ul>
    </section>
  );
}

export function ImportDialog({ changes, damaged, isRevised, onImport, onExport, onCancel }: Props): JSX.Element {
  const replaced = changes.filter(({ before }) => before !== undefined);
  const added = changes.filter(({ before }) => before === undefined);
  const replaces = replaced.length > 0;
  return (
    <Dialog label="Import these saves?" class="import">
      <h2>Import these saves?</h2>
      {isRevised && (
        <p class="notice" role="alert">
          Another tab has just saved, so nothing was imported. Check the list again.
        </p>
      )}
      <Group title="Replaced by the file’s" labels={replaced.map(({ name, before }) => labelOf(name, before))} />
      <Group title="Added" labels={added.map(({ name, after }) => labelOf(name, after))} />
      <Group title="Damaged in the file, and left out" labels={damaged.map((name) => labelOf(name))} />
      <p>{replaces ? 'What is replaced is lost, even if it is better. The rest stays.' : 'Nothing is replaced.'}</p>
      <div class="actions">
        {replaces && (
          <Button isPrimary icon={Download} onClick={onExport}>
            Export mine first
          </Button>
        )}
        <Button isPrimary={!replaces} onClick={onImport}>
          {replaces ? 'Replace' : 'Import'}
        </Button>
        <Button isBack onClick={onCancel}>
          Cancel
        </Button>
      </div>
    </Dialog>
  );
}
