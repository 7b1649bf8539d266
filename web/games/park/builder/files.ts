// The ways in which a map reaches the builder.
import { importDocument, openShared } from '#web/shell/editor/files.ts';

import { type Challenge, openFile, openLink } from '../sharing.ts';
import { builderState } from './builder-state.ts';
import type { Session } from './session.ts';

const mapOf = async (source: Promise<Challenge>): Promise<Blob> => (await source).map;

export const importFile = (session: Session, file: File): Promise<void> =>
  importDocument(session, file.name, mapOf(openFile(file)));

/** From a link, or from free play. */
export async function openSharedMap(session: Session): Promise<void> {
  const { incoming } = builderState;
  const { hash } = location;
  if (!incoming && !hash) return;
  delete builderState.incoming;
  await openShared(session, incoming ? Promise.resolve(incoming) : mapOf(openLink(hash)));
}
