import { UserPlus } from 'lucide';
import type { JSX } from 'preact';

import { Button } from '#web/shell/components/button.tsx';

interface InviteButtonProps {
  /** What the leader is first offered, by the ids that parties know them by. */
  game?: string;
  level?: string;
}

/** Leads to the player's party, or else starts one. */
export const invitePath = (game = '', level = ''): string =>
  `party?${String(new URLSearchParams({ start: game, ...(level && { level }) }))}`;

export function InviteButton({ game, level }: InviteButtonProps): JSX.Element {
  return (
    <Button needsServer icon={UserPlus} href={invitePath(game, level)}>
      Invite
    </Button>
  );
}
