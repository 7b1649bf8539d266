// What an attempt is part of, which decides its label, its records and the way out.
import { LayoutGrid } from 'lucide';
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
    };

export const labelOf = (mode: Mode): string => (mode.kind === 'free' ? 'Free play' : `Level ${String(mode.index + 1)}`);

export function LeaveButton({ mode, isBack = false }: { mode: Mode; isBack?: boolean }): JSX.Element {
  const way = mode.kind === 'free' ? { onClick: mode.onLeave } : { href: paths.campaign };
  return (
    <Button icon={LayoutGrid} isBack={isBack} {...way}>
      {mode.kind === 'free' ? 'Other maps' : 'Level select'}
    </Button>
  );
}
