import { play } from '../sound.ts';
import type { Draft } from './draft.ts';

type Outcome = ReturnType<Draft['status']> & { revision: number };

export const outcomeOf = (draft: Draft): Outcome => ({ ...draft.status(), revision: draft.revision() });

/** A soft knock for an edit, and a low one for a refusal. */
export function playOutcome(before: Outcome, now: Outcome): void {
  if (now.isError && now.serial !== before.serial) {
    play({ hertz: 190, endHertz: 130, wave: 'triangle', seconds: 0.16, gain: 0.2 });
  } else if (now.revision !== before.revision) {
    play(
      { hertz: 420, endHertz: 260, seconds: 0.07, gain: 0.16 },
      { hertz: 2200, wave: 'noise', seconds: 0.03, gain: 0.08 },
    );
  }
}
