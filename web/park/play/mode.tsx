// What an attempt is part of, which decides its label, its records and the way out.
import { LayoutGrid, PencilRuler } from 'lucide';
import type { JSX } from 'preact';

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
  | { kind: 'test' };

export function labelOf(mode: Mode): string {
  if (mode.kind === 'campaign') return `Level ${String(mode.index + 1)}`;
  return mode.kind === 'free' ? 'Free play' : 'Test drive';
}

export function LeaveButton({ mode, isBack = false }: { mode: Mode; isBack?: boolean }): JSX.Element {
  const ways = {
    campaign: { icon: LayoutGrid, href: paths.campaign, children: 'Level select' },
    free: { icon: LayoutGrid, children: 'Other maps' },
    test: { icon: PencilRuler, href: paths.builder, children: 'Back to builder' },
  };
  return <Button isBack={isBack} onClick={mode.kind === 'free' ? mode.onLeave : undefined} {...ways[mode.kind]} />;
}
