import type { JSX } from 'preact';

import type { Session } from '../session.ts';

/** Says where refused words are waiting, since their fields may be out of sight. */
export function UnsavedNotice({ session }: { session: Session }): JSX.Element | undefined {
  const places = session.refusedWords.places(session.outline);
  if (places.length === 0) return undefined;
  return <p class="notice bad">Not saved or exported until you mend it: {places.join(', ')}.</p>;
}
