import { Code, Download } from 'lucide';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';

import { Button } from '#web/shell/components/button.tsx';
import { Choice } from '#web/shell/components/choice.tsx';
import { Dialog } from '#web/shell/components/dialog.tsx';
import { useLinkField } from '#web/shell/components/link-field.tsx';
import { counted } from '#web/shell/counted.ts';
import { fileNameFor } from '#web/shell/file-name.ts';
import { offerFile, reasonOf } from '#web/shell/loading.ts';

import type { ExportForm } from '../files/jobs.ts';
import type { Session } from '../session.ts';
import { UnsavedNotice } from './unsaved-notice.tsx';

const choices = [
  ['singlePage', 'One HTML file'],
  ['folder', 'A folder, as a zip'],
] as const;

const forms = {
  singlePage: {
    ending: '.html',
    addressEnding: '.html',
    hosting:
      'Everything is inside it, so it opens with a double click, even offline. To host it, upload it to your website or course page.',
  },
  folder: {
    ending: '.zip',
    addressEnding: '/',
    hosting:
      'It loads faster, and its words can be edited by hand. Its page needs a web host, and will not open with a double click. Unzip it and upload the folder to your website, or to a host such as GitHub Pages.',
  },
};

interface Outcome {
  text: string;
  isBusy?: boolean;
  isFault?: boolean;
}

export function ExportDialog({ session, onClose }: { session: Session; onClose: () => void }): JSX.Element {
  const [form, setForm] = useState<ExportForm>('singlePage');
  const [outcome, setOutcome] = useState<Outcome>();
  const { ending, addressEnding, hosting } = forms[form];
  const title = session.draft.name();
  const address = encodeURIComponent(fileNameFor(title, '')) + addressEnding;
  const [snippet, copySnippet] = useLinkField(session.module.embedSnippet(address, title), 'Embed snippet');
  const hidden = session.outline.parts.filter(({ isHidden }) => isHidden).length;

  const download = async (): Promise<void> => {
    const name = fileNameFor(title, ending);
    setOutcome({ text: `Making ${name}…`, isBusy: true });
    try {
      offerFile(name, await session.models.export(form));
      setOutcome({ text: `Exported ${name}. Drop it on the studio to edit it again.` });
    } catch (error) {
      setOutcome({ text: `It was not exported. ${reasonOf(error)}`, isFault: true });
    }
  };
  return (
    <Dialog label="Export" class="export">
      <h2>Export</h2>
      <Choice label="Form" options={choices} value={form} onChoose={setForm} />
      <p>{hosting}</p>
      <UnsavedNotice session={session} />
      {hidden > 0 && (
        <p class="notice">
          The model’s file goes out whole, with its {counted(hidden, 'hidden part')}. To keep one secret, delete it in
          the program that made the model.
        </p>
      )}
      <div class="embed">
        <p class="hint">To embed it, paste this into your page, with src set to the address where you put it.</p>
        {snippet}
        <Button icon={Code} onClick={copySnippet}>
          Copy snippet
        </Button>
      </div>
      <div role="status" aria-label="Export">
        {outcome && <p class={outcome.isFault ? 'notice bad' : 'notice'}>{outcome.text}</p>}
      </div>
      <div class="actions">
        <Button isPrimary icon={Download} isIdle={outcome?.isBusy} onClick={() => void download()}>
          Download
        </Button>
        <Button isBack onClick={onClose}>
          Close
        </Button>
      </div>
    </Dialog>
  );
}
