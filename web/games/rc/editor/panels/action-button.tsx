// How each of the editor's actions looks, wherever it is offered.
import {
  ArrowDownToLine,
  ArrowUpFromLine,
  Bot,
  ChevronLeft,
  ChevronRight,
  Delete,
  DiamondPlus,
  Map,
  Redo2,
  RotateCcw,
  RotateCw,
  Scan,
  Scissors,
  Split,
  Trash2,
  Undo2,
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
  takeBack: ['Take back a piece', Delete],
  reopen: ['Reopen the loop', Scissors],
  shortcut: ['Add shortcut', Split],
  previous: ['Select previous', ChevronLeft, 'B'],
  next: ['Select next', ChevronRight, 'N'],
  raise: ['Raise', ArrowUpFromLine, 'W'],
  lower: ['Lower', ArrowDownToLine, 'S'],
  turnLeft: ['Turn left', RotateCcw, 'A'],
  turnRight: ['Turn right', RotateCw, 'D'],
  insert: ['Insert point', DiamondPlus, 'I'],
  delete: ['Delete', Trash2, 'Del'],
  escape: ['Cancel', X, 'Esc'],
  check: ['Check again', Bot],
  clearCheck: ['Dismiss', X],
  rivalMedals: ['Set medals from this time', Bot],
  clearMedals: ['No medals', X],
  zoomOut: ['Zoom out', ZoomOut, '−'],
  zoomIn: ['Zoom in', ZoomIn, '+'],
  fit: ['Fit', Scan, 'F'],
  topView: ['Top view', Map, 'V'],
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
