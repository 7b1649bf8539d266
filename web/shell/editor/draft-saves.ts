// How an import of saves merges an editor's drafts.
import { conflict, type SaveKind } from '../save-kind.ts';
import { draftIn } from './draft-storage.ts';

export const draftSaves = (game: string, label: string): SaveKind => ({
  names: new RegExp(`^${game}\\.draft\\.`),
  label: () => label,
  describe(data) {
    const draft = draftIn(data);
    return draft && `“${draft.name}”`;
  },
  merge: (mine, theirs) => (draftIn(mine)?.map === draftIn(theirs)?.map ? mine : conflict),
  isListed: true,
});
