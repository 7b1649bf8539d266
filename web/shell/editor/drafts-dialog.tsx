import { Copy, Download, FilePlus2, Pencil, Trash2, Undo2 } from 'lucide';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';

import { Button } from '../components/button.tsx';
import { Dialog } from '../components/dialog.tsx';
import { browserOnlyPrefix } from '../storage.ts';
import { TextField } from './fields.tsx';
import { downloadAsStored } from './files.ts';
import type { SavedDraft } from './saved-draft.ts';
import type { EditorSession } from './session.ts';
import { type ButtonSpec, ToolButton } from './tool-button.tsx';

interface Props {
  session: EditorSession;
  onClose: () => void;
}

function captionOf({ fault, savedAt }: SavedDraft, isSaved: boolean): string {
  if (fault !== undefined) return `Cannot be read. ${fault}`;
  if (!isSaved) return 'Not saved. Open it and export it.';
  return new Date(savedAt).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
}

function DraftRow({ session, entry, onClose }: Props & { entry: SavedDraft }): JSX.Element {
  const { drafts } = session;
  const row = useRef<HTMLLIElement>(null);
  const [isRenaming, setRenaming] = useState(false);
  const [refusal, setRefusal] = useState<string>();
  // The control that had the focus has just been replaced.
  const shape = `${String(isRenaming)} ${String(entry.isDeleted)}`;
  const lastShape = useRef(shape);
  useLayoutEffect(() => {
    if (lastShape.current === shape) return;
    lastShape.current = shape;
    row.current?.querySelector<HTMLElement>('input, button')?.focus();
    row.current?.querySelector('input')?.select();
  });

  const button = (spec: ButtonSpec, command: () => unknown): JSX.Element => (
    <ToolButton
      isIconOnly={!entry.isDeleted}
      spec={spec}
      onClick={() => {
        session.act(command);
      }}
    />
  );
  const rename = (name: string): void => {
    session.act(() => {
      setRefusal(entry.open()?.rename(name));
    });
  };
  const open = (): void => {
    session.act(() => {
      drafts.open(entry);
    });
    if (entry.fault === undefined) onClose();
  };
  if (entry.isDeleted) {
    return (
      <li ref={row} class="deleted">
        <p>Deleted “{entry.name}”</p>
        {button(['Undo', Undo2], () => {
          entry.restore();
        })}
      </li>
    );
  }
  const isReadable = entry.fault === undefined;
  const stopRenaming = (event: Event): void => {
    if (event instanceof KeyboardEvent && event.key !== 'Enter' && event.key !== 'Escape') return;
    event.preventDefault();
    setRenaming(false);
  };
  return (
    <li ref={row} aria-current={entry === drafts.opened.entry}>
      {isRenaming ? (
        <div onKeyDown={stopRenaming} onFocusOut={stopRenaming}>
          <TextField label="Draft name" value={entry.name} onEnter={rename} />
        </div>
      ) : (
        <button type="button" disabled={!isReadable} onClick={open}>
          <strong>{entry.name}</strong> <small>{refusal ?? captionOf(entry, session.isSaved(entry))}</small>
        </button>
      )}
      {isReadable &&
        button([`Rename ${entry.name}`, Pencil], () => {
          setRenaming(true);
        })}
      {isReadable &&
        button([`Duplicate ${entry.name}`, Copy], () => {
          drafts.duplicate(entry);
        })}
      {!isReadable &&
        button([`Download ${entry.name}`, Download], () => {
          downloadAsStored(entry);
        })}
      {button([`Delete ${entry.name}`, Trash2], () => {
        drafts.remove(entry);
      })}
    </li>
  );
}

export function DraftsDialog({ onNew, ...props }: Props & { onNew: () => void }): JSX.Element {
  const { session, onClose } = props;
  const startNew = (): void => {
    session.act(() => {
      session.drafts.add(session.drafts.kind.blank);
    });
    onNew();
  };
  return (
    <Dialog label="Drafts" class="drafts">
      <h2>Drafts</h2>
      <p class="hint">
        {session.drafts.kind.game.startsWith(browserOnlyPrefix)
          ? 'They save themselves in this browser, and go nowhere else. Export one to keep a copy.'
          : 'They save themselves in this browser, with your other saves.'}
      </p>
      <ul>
        {session.drafts.entries.map((entry) => (
          <DraftRow key={entry} {...props} entry={entry} />
        ))}
      </ul>
      <div class="actions">
        <Button isPrimary icon={FilePlus2} onClick={startNew}>
          New draft
        </Button>
        <Button isBack onClick={onClose}>
          Close
        </Button>
      </div>
    </Dialog>
  );
}
