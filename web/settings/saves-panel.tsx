// Export and import of everything that is saved in this browser.
import { Download, Upload } from 'lucide';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';

import { Button } from '#web/shell/components/button.tsx';
import { useDroppedFile, useFilePicker } from '#web/shell/components/file-picker.tsx';
import { offerFile, reasonOf } from '#web/shell/loading.ts';

import { ImportDialog } from './import-dialog.tsx';
import { readSavesFile, type SavesFile, writeSavesFile } from './saves-file.ts';
import { apply, type Change, changesFor, isCurrent, storedSaves } from './transfer.ts';

interface Offer extends SavesFile {
  changes: Change[];
  isRevised: boolean;
}

const counted = (count: number): string => `${String(count)} ${count === 1 ? 'save' : 'saves'}`;

export function SavesPanel(): JSX.Element {
  const [news, setNews] = useState<{ text: string; isFault?: boolean }>();
  const [offer, setOffer] = useState<Offer>();

  const refuse = (reason: string): void => {
    setNews({ text: `The file was not imported, and nothing has changed. ${reason}`, isFault: true });
  };
  const exportAll = (): void => {
    const saves = storedSaves();
    const name = `tinkeryard-saves-${new Date().toISOString().slice(0, 10)}.json`;
    if (saves.size > 0) offerFile(name, writeSavesFile(saves));
    setNews({ text: saves.size > 0 ? `Exported ${counted(saves.size)} as ${name}.` : 'Nothing is saved here yet.' });
  };
  const propose = (file: SavesFile, isRevised = false): void => {
    const changes = changesFor(file.saves);
    if (changes.length > 0) setOffer({ ...file, changes, isRevised });
    else if (file.damaged.length > 0) refuse(`All that is new in it is damaged: ${file.damaged.join(', ')}.`);
    else if (file.saves.size === 0) refuse('It holds no saves.');
    else setNews({ text: 'This browser already has everything in that file.' });
  };
  const open = (file: File): void => {
    setNews(undefined);
    setOffer(undefined);
    readSavesFile(file).then(propose, (error: unknown) => {
      refuse(reasonOf(error));
    });
  };
  const accept = (accepted: Offer): void => {
    setOffer(undefined);
    if (!isCurrent(accepted.changes)) propose(accepted, true);
    else if (apply(accepted.changes)) setNews({ text: `Imported ${counted(accepted.changes.length)}.` });
    else refuse('This browser’s storage is full or switched off. Deleting drafts in the map builder makes room.');
  };
  const [picker, pick] = useFilePicker('.json,application/json', open);
  useDroppedFile(open);

  return (
    <section class="panel" aria-labelledby="saves">
      <h2 id="saves">Your saves</h2>
      <p>
        Records, ghosts, map drafts, your rod and these settings are kept only in this browser. Export them as one file
        to keep a copy, or to carry on elsewhere.
      </p>
      <div class="actions">
        <Button icon={Download} onClick={exportAll}>
          Export
        </Button>
        <Button icon={Upload} onClick={pick}>
          Import
        </Button>
      </div>
      {picker}
      <div class="news" role="status">
        {news && <p class={news.isFault ? 'notice bad' : 'notice'}>{news.text}</p>}
      </div>
      {offer && (
        <ImportDialog
          {...offer}
          onImport={() => {
            accept(offer);
          }}
          onExport={exportAll}
          onCancel={() => {
            setOffer(undefined);
          }}
        />
      )}
    </section>
  );
}
