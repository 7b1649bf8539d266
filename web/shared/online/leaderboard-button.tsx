import { Trophy } from 'lucide';
import type { JSX } from 'preact';

import { Button } from '#web/shell/components/button.tsx';
import { hasServer } from '#web/shell/host.ts';

export function LeaderboardButton({
  isRound,
  onClick,
}: {
  isRound?: boolean;
  onClick: () => void;
}): JSX.Element | null {
  if (!hasServer()) return null;
  const shared = { icon: Trophy, onClick };
  return isRound ? <Button label="Leaderboard" {...shared} /> : <Button {...shared}>Leaderboard</Button>;
}
