import { Check } from 'lucide';
import type { ComponentChildren, JSX } from 'preact';

import { Icon } from '../components/icon.tsx';
import type { EditorSession } from './session.ts';

interface StatusLineProps {
  session: EditorSession;
  /** Shown until something has been done. */
  prompt: string;
  children: ComponentChildren;
}

/** What was last done, the editor's own figures, and whether the draft is saved. */
export function StatusLine({ session, prompt, children }: StatusLineProps): JSX.Element {
  const { drafts, draft } = session;
  const { noun, exportName = 'Export JSON' } = drafts.kind;
  const { text, isError, serial } = draft.status();
  return (
    <footer class="status-line">
      <p role="status" aria-label="Last action">
        {/* A new element for each report, so that the same refusal twice is seen twice. */}
        <span key={serial} class={isError ? 'refusal' : undefined}>
          {text || prompt}
        </span>
      </p>
      {children}
      <p role="status" aria-label="Save state">
        {session.isSaved(drafts.opened.entry) ? (
          <>
            <Icon shape={Check} class="good" /> Saved in this browser
          </>
        ) : (
          <strong class="bad">
            Not saved. Use {exportName} to keep this {noun}.
          </strong>
        )}
      </p>
    </footer>
  );
}
