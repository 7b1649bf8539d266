// The draft as a link, and a link or a file as a draft.
import { importDocument, openShared } from '#web/shell/editor/files.ts';
import { bytesInLink, linkWith } from '#web/shell/editor/link.ts';
import { bytesUpTo, orThrow } from '#web/shell/loading.ts';

import { editorPath, venuePath } from '../places.ts';
import type { Session } from './session.ts';

/** A lap opens in its venue, to be raced, and anything less in the editor. */
export function linkTo({ draft, state }: Session, query = ''): string {
  const { isClosed, venue } = state.value;
  return linkWith((isClosed ? venuePath(venue) : editorPath) + query, () => draft.packed());
}

async function trackInLink({ module }: Session, hash: string): Promise<Blob> {
  const bytes = await Promise.resolve(hash)
    .then(bytesInLink)
    .catch((cause: unknown) => {
      throw new Error('It is damaged or cut short.', { cause });
    });
  return new Blob([orThrow(module.trackInLink(await bytesUpTo(bytes, module.maxTrackBytes))).track]);
}

export async function openLinkedTrack(session: Session): Promise<void> {
  if (location.hash) await openShared(session, trackInLink(session, location.hash));
}

export const importFile = (session: Session, file: File): Promise<void> =>
  importDocument(session, file.name, Promise.resolve(file));
