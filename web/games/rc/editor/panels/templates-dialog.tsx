import type { JSX } from 'preact';

import { Button } from '#web/shell/components/button.tsx';
import { Dialog } from '#web/shell/components/dialog.tsx';
import { DownloadFailure } from '#web/shell/components/download-failure.tsx';
import { LazyCode, useLazyCode } from '#web/shell/lazy-code.ts';

import type { Session } from '../session.ts';

const builtIn = new LazyCode('The list of tracks', () => import('../templates.ts'));

export function TemplatesDialog({ session, onClose }: { session: Session; onClose: () => void }): JSX.Element | null {
  const code = useLazyCode(builtIn, true);
  if (typeof code !== 'object') return code ? <DownloadFailure reason={code} onBack={onClose} /> : null;
  const open = (text: string): void => {
    session.act(() => {
      session.drafts.add(text);
      session.draft.nameAsCopy();
    });
    onClose();
  };
  return (
    <Dialog label="Templates" class="templates">
      <h2>Start from one of ours</h2>
      <p class="hint">It opens as a new draft.</p>
      <ul>
        {code.templates.map(({ name, venue, text }) => (
          <li key={name}>
            <button
              type="button"
              class="tool"
              onClick={() => {
                open(text);
              }}
            >
              {name} <small>{venue}</small>
            </button>
          </li>
        ))}
      </ul>
      <Button isPrimary isBack onClick={onClose}>
        Close
      </Button>
    </Dialog>
  );
}
