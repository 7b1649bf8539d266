// Import and export of maps. A bad one is reported, and changes nothing.
import { fileNameFor } from '#web/shell/file-name.ts';
import { bytesUpTo, offerFile, reasonOf } from '#web/shell/loading.ts';

import { type Challenge, openFile, openLink } from '../sharing.ts';
import { builderState } from './builder-state.ts';
import { savedFormOf } from './draft-list.ts';
import type { SavedDraft } from './saved-draft.ts';
import type { Session } from './session.ts';

async function receive(
  session: Session,
  failure: string,
  source: Promise<Challenge>,
  take: (map: ArrayBuffer) => void,
): Promise<void> {
  session.commitTypedText();
  try {
    const map = await bytesUpTo((await source).map, session.module.maxMapBytes);
    session.act(() => {
      take(map);
    });
  } catch (error) {
    session.act((draft) => {
      draft.refuse(`${failure} ${reasonOf(error)}`);
    });
  }
}

/** Replaces the open draft's map, as one step. */
export function importFile(session: Session, file: File): Promise<void> {
  return receive(session, `${file.name} was not imported.`, openFile(file), (map) => {
    session.drafts.replaceMap((draft) => {
      const fault = draft.replace(map, `Imported ${file.name}`);
      if (fault !== undefined) throw new Error(fault);
    });
  });
}

/** A map from a link or from free play becomes a draft of its own, so that following a link replaces nothing. */
export async function openSharedMap(session: Session): Promise<void> {
  const { incoming } = builderState;
  const { hash } = location;
  if (!incoming && !hash) return;
  delete builderState.incoming;
  history.replaceState(null, '', location.pathname + location.search);
  const source = incoming ? Promise.resolve({ map: incoming }) : openLink(hash);
  await receive(session, 'The shared map was not opened.', source, (map) => {
    session.drafts.addOnce(savedFormOf(session.module, map));
    session.draft.report('Opened the shared map as a draft of its own.');
  });
}

/** For a draft that cannot be read, so that it can be mended by hand. */
export function downloadAsStored(entry: SavedDraft): void {
  offerFile('unreadable-draft.txt', entry.text);
}

export function exportFile(session: Session): void {
  const name = fileNameFor(session.state.value.name, '.json');
  offerFile(name, session.draft.exported());
  session.act((draft) => {
    draft.report(`Exported ${name}.`);
  });
}
