// How each of the studio's actions looks, wherever it is offered.
import {
  Anchor,
  Camera,
  ChevronLeft,
  ChevronRight,
  Combine,
  Eye,
  EyeOff,
  Focus,
  Glasses,
  Group,
  Magnet,
  Redo2,
  Rotate3d,
  Scan,
  Split,
  Undo2,
  Ungroup,
  WandSparkles,
  X,
  ZoomIn,
  ZoomOut,
} from 'lucide';
import type { JSX } from 'preact';

import { mod } from '#web/shell/editor/shortcuts.ts';
import { type ButtonSpec, ToolButton } from '#web/shell/editor/tool-button.tsx';

import type { Action, PanelProps } from '../session.ts';

const specs = {
  undo: ['Undo', Undo2, `${mod}+Z`],
  redo: ['Redo', Redo2, `${mod}+Y`],
  previous: ['Select previous', ChevronLeft, 'B'],
  next: ['Select next', ChevronRight, 'N'],
  merge: ['Merge', Combine, 'M'],
  separate: ['Separate', Split],
  group: ['New group', Group, 'G'],
  ungroup: ['Ungroup', Ungroup, 'U'],
  hide: ['Hide', EyeOff, 'H'],
  show: ['Show', Eye, 'H'],
  stayPut: ['Stay put', Anchor],
  planAgain: ['Auto-arrange', WandSparkles],
  turnOver: ['Turn another side up', Rotate3d],
  snap: ['Snap to axes', Magnet],
  look: ['Look at it', Focus, 'L'],
  setView: ['Use this view', Camera],
  clearView: ['Clear its view', X],
  setOpeningView: ['Open from this side', Camera],
  clearOpeningView: ['Open from the usual side', X],
  xray: ['X-ray', Glasses, 'X'],
  zoomOut: ['Zoom out', ZoomOut, '−'],
  zoomIn: ['Zoom in', ZoomIn, '+'],
  fit: ['Fit', Scan, 'F'],
} satisfies Partial<Record<Action, ButtonSpec>>;

interface ActionButtonProps extends PanelProps {
  action: keyof typeof specs;
  isIconOnly?: boolean;
  isPressed?: boolean;
}

export function ActionButton({ session, state, action, ...props }: ActionButtonProps): JSX.Element {
  return (
    <ToolButton
      {...props}
      spec={specs[action]}
      isDisabled={!state.can[action]}
      onClick={() => {
        session.perform(action);
      }}
    />
  );
}
