// Import and export of drafts. A bad file is reported, and changes nothing.
import { fileNameFor } from '../file-name.ts';
import { bytesUpTo, offerFile, reasonOf } from '../loading.ts';
import type { FileDraft } from './draft.ts';
import type { SavedDraft } from './saved-draft.ts';
import type { EditorSession } from './session.ts';

async function receive(
  session: EditorSession,
  failure: string,
  source: Promise<Blob>,
  take: (text: ArrayBuffer) => void,
): Promise<void> {
  session.commitTypedText();
  try {
    const text = await bytesUpTo(await source, session.drafts.kind.maxBytes ?? 0);
    session.act(() => {
      take(text);
    });
  } catch (error) {
    session.act((draft) => {
      draft.refuse(`${failure} ${reasonOf(error)}`);
    });
  }
}

/** Replaces the open draft's document, as one step. */
export function importDocument(
  session: EditorSession<FileDraft>,
  fileName: string,
  source: Promise<Blob>,
): Promise<void> {
  return receive(session, `${fileName} was not imported.`, source, (text) => {
    session.drafts.replaceDocument((draft) => {
      const fault = draft.replace(text, `Imported ${fileName}`);
      if (fault !== undefined) throw new Error(fault);
    });
  });
}

/** It becomes a draft of its own, so that following a link replaces nothing. The link leaves the address. */
export function openShared(session: EditorSession, source: Promise<Blob>): Promise<void> {
  const { drafts } = session;
  history.replaceState(null, '', location.pathname + location.search);
  return receive(session, `The shared ${drafts.kind.noun} was not opened.`, source, (text) => {
    drafts.addOnce(text);
    session.draft.report(`Opened the shared ${drafts.kind.noun} as a draft of its own.`);
  });
}

/** For a draft that cannot be read, so that it can be mended by hand. */
export function downloadAsStored(entry: SavedDraft): void {
  offerFile('unreadable-draft.txt', entry.text);
}

export function exportFile(session: EditorSession<FileDraft>): void {
  const name = fileNameFor(session.draft.name(), '.json');
  offerFile(name, session.draft.exported());
  session.act((draft) => {
    draft.report(`Exported ${name}.`);
  });
}
