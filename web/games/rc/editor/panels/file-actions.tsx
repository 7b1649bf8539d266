import { Download, LayoutTemplate, Link, Upload } from 'lucide';
import type { JSX } from 'preact';

import { useFilePicker } from '#web/shell/components/file-picker.tsx';
import { exportFile } from '#web/shell/editor/files.ts';
import { LinkDialog } from '#web/shell/editor/link-dialog.tsx';
import { ToolButton } from '#web/shell/editor/tool-button.tsx';
import { useDialog } from '#web/shell/editor/use-dialog.ts';

import { importFile, linkTo } from '../links.ts';
import type { PanelProps } from '../session.ts';
import { TemplatesDialog } from './templates-dialog.tsx';

export function FileActions({ session, state }: PanelProps): JSX.Element {
  const [picker, pick] = useFilePicker((file) => void importFile(session, file));
  const sharing = useDialog();
  const choosing = useDialog();
  const save = (): void => {
    exportFile(session);
  };
  return (
    <div class="file-actions" role="group" aria-label="File">
      <ToolButton spec={['Import JSON', Upload]} onClick={pick} />
      <ToolButton spec={['Export JSON', Download]} onClick={save} />
      <ToolButton spec={['Share link', Link]} onClick={sharing.open} />
      <ToolButton spec={['Templates', LayoutTemplate]} onClick={choosing.open} />
      {picker}
      {sharing.isOpen && (
        <LinkDialog
          what={state.isClosed ? 'This track, to race.' : 'This track, to edit: it is not a lap yet.'}
          fileOpensIn="the editor"
          makeLink={() => Promise.resolve(linkTo(session))}
          saveFile={save}
          onBack={sharing.close}
        />
      )}
      {choosing.isOpen && <TemplatesDialog session={session} onClose={choosing.close} />}
    </div>
  );
}
