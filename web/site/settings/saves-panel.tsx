// Export and import of everything that is saved in this browser.
import { Download, Upload } from 'lucide';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';

import { Button } from '#web/shell/components/button.tsx';
import { useDroppedFile, useFilePicker } from '#web/shell/components/file-picker.tsx';
import { counted } from '#web/shell/counted.ts';
import { offerFile, reasonOf } from '#web/shell/loading.ts';
import { useValue } from '#web/shell/observable.ts';
import { erasureAdvice, isStorageAtRisk } from '#web/shell/persistence.tsx';

import { ImportDialog } from './import-dialog.tsx';
import type { Merge } from './merge.ts';
import { readSavesFile, type SavesFile, writeSavesFile } from './saves-file.ts';
import { SpareSaves } from './spare-saves.tsx';
import { startMerge } from './start-merge.ts';
import { apply, storageIsFull, storedSaves } from './transfer.ts';

async function mergeWith({ saves, damaged }: SavesFile): Promise<Merge> {
  const merge = await startMerge();
  merge.takeIn(saves, damaged);
  return merge;
}

export function SavesPanel(): JSX.Element {
  const [news, setNews] = useState<{ text: string; isFault?: boolean }>();
  const [offer, setOffer] = useState<{ file: SavesFile; merge: Merge }>();

  const isAtRisk = useValue(isStorageAtRisk);

  const refuse = (reason: unknown): void => {
    setNews({ text: `The file was not imported, and nothing has changed. ${reasonOf(reason)}`, isFault: true });
  };
  const exportAll = (): void => {
    const saves = storedSaves();
    const name = `tinkeryard-saves-${new Date().toISOString().slice(0, 10)}.json`;
    if (saves.size > 0) offerFile(name, writeSavesFile(saves));
    setNews({
      text: saves.size > 0 ? `Exported ${counted(saves.size, 'save')} as ${name}.` : 'Nothing is saved here yet.',
    });
  };
  const propose = async (file: SavesFile): Promise<void> => {
    const merge = await mergeWith(file);
    if (merge.gained.length + merge.keptBoth.length > 0) setOffer({ file, merge });
    else if (merge.damaged.length > 0) refuse(`All that is new in it is damaged: ${merge.damaged.join('; ')}.`);
    else if (file.saves.size === 0) refuse('It holds no saves.');
    else setNews({ text: 'This browser already has everything in that file, or better.' });
  };
  const open = (file: File): void => {
    setNews(undefined);
    setOffer(undefined);
    readSavesFile(file).then(propose).catch(refuse);
  };
  const accept = async (file: SavesFile): Promise<void> => {
    setOffer(undefined);
    // It is merged afresh, since another tab may have saved while the dialog was open.
    if (apply((await mergeWith(file)).changes())) setNews({ text: 'Imported.' });
    else refuse(storageIsFull);
  };
  const [picker, pick] = useFilePicker(open);
  useDroppedFile(open);

  return (
    <section class="panel" aria-labelledby="saves">
      <h2 id="saves">Your saves</h2>
      <p>
        Records, ghosts, drafts, your rod and these settings are kept in this browser. Export them as one file to keep a
        copy, or to carry on elsewhere. Exhibits are left out: export each from the studio.
      </p>
      {isAtRisk && <p class="notice">{erasureAdvice}</p>}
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
      <SpareSaves />
      {offer && (
        <ImportDialog
          merge={offer.merge}
          onImport={() => void accept(offer.file).catch(refuse)}
          onCancel={() => {
            setOffer(undefined);
          }}
        />
      )}
    </section>
  );
}
