import { Files } from 'lucide';
import type { JSX } from 'preact';

import { Button } from '../components/button.tsx';
import { DraftsDialog } from './drafts-dialog.tsx';
import { TextField } from './fields.tsx';
import { noteOutcome, Refusal, type RefusedTexts } from './refused-texts.tsx';
import type { EditorSession } from './session.ts';
import { useDialog } from './use-dialog.ts';

interface DraftNameProps {
  session: EditorSession;
  label: string;
  refused?: RefusedTexts;
}

/** For an editor's header: the open draft's name, and the way to the others. */
export function DraftName({ session, label, refused }: DraftNameProps): JSX.Element {
  const list = useDialog();
  const { entry, draft } = session.drafts.opened;
  // The next thing typed is the new draft's name, and must not be taken for shortcuts.
  const askForName = (): void => {
    list.closeTo(() => document.querySelector<HTMLInputElement>('.editor > header > input'));
  };
  return (
    <>
      <TextField
        key={entry.id}
        label={label}
        value={refused?.get(label)?.text ?? draft.name()}
        onEnter={(text) => {
          session.act(() => {
            noteOutcome(refused, label, text, draft.rename(text));
          });
        }}
      />
      <Refusal refused={refused} label={label} />
      <Button icon={Files} onClick={list.open}>
        Drafts
      </Button>
      {list.isOpen && <DraftsDialog session={session} onClose={list.close} onNew={askForName} />}
    </>
  );
}
