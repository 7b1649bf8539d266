// What an attempt is part of, which decides its label, its records and the way out.
import { LayoutGrid, Library, PencilRuler } from 'lucide';
import type { JSX } from 'preact';

import { openDraftSlot } from '#web/shell/editor/draft-storage.ts';
import { Button } from '#web/shell/components/button.tsx';

import { paths, type Route } from '../level.ts';

export type Mode =
  | { kind: 'campaign'; index: number; route: Route | undefined; isLaunch: boolean }
  | {
      kind: 'free';
      ghost: Uint8Array | undefined;
      vehicle: string | undefined;
      onVehicle: (id: string) => void;
      onLeave: () => void;
    }
  | { kind: 'library'; id: string }
  | { kind: 'test' }
  | { kind: 'party' };

export function labelOf(mode: Mode): string {
  if (mode.kind === 'campaign') return `Level ${String(mode.index + 1)}`;
  return { free: 'Free play', library: 'Library', test: 'Test drive', party: 'Showdown' }[mode.kind];
}

/** What the server calls its leaderboard, if it has one. */
export function subjectOf(mode: Mode, mapId: string): string | undefined {
  if (mode.kind === 'library') return `park/map/${mode.id}`;
  return mode.kind === 'campaign' ? `park/level/${mapId}` : undefined;
}

/** What a party's leader picks to play it, if they can. */
export function partyLevelOf(mode: Mode, mapId: string): string | undefined {
  if (mode.kind === 'library') return `library-${mode.id}`;
  if (mode.kind === 'campaign') return mapId;
  const draft = openDraftSlot('park').read();
  return mode.kind === 'test' && draft.state === 'found' ? `draft-${String(draft.data)}` : undefined;
}

export function LeaveButton({ mode, isBack = false }: { mode: Mode; isBack?: boolean }): JSX.Element | null {
  if (mode.kind === 'party') return null; // The party has its own way out.
  const ways = {
    campaign: { icon: LayoutGrid, href: paths.campaign, children: 'Level select' },
    free: { icon: LayoutGrid, children: 'Other maps' },
    library: { icon: Library, href: paths.library, children: 'Map library' },
    test: { icon: PencilRuler, href: paths.builder, children: 'Back to builder' },
  };
  return <Button isBack={isBack} onClick={mode.kind === 'free' ? mode.onLeave : undefined} {...ways[mode.kind]} />;
}
