// How each of the editor's actions looks, wherever it is offered.
import {
  ArrowDown,
  ArrowUp,
  BringToFront,
  Copy,
  CopyPlus,
  Crosshair,
  Eye,
  EyeOff,
  Lock,
  LockOpen,
  MousePointer2,
  Redo2,
  RotateCcw,
  Route,
  Scan,
  SendToBack,
  SquareDashed,
  Trash2,
  Undo2,
  ZoomIn,
  ZoomOut,
  Box,
} from 'lucide';
import type { JSX } from 'preact';

import type { Row } from '#wasm/builder.js';
import { mod } from '#web/shell/editor/shortcuts.ts';
import { type ButtonSpec, ToolButton, type ToolButtonProps } from '#web/shell/editor/tool-button.tsx';

import type { Action, PanelProps } from '../session.ts';

export const actionSpecs = {
  useSelect: ['Select & move', MousePointer2, 'V'],
  useBrush: ['Road brush', Route, 'B'],
  undo: ['Undo', Undo2, `${mod}+Z`],
  redo: ['Redo', Redo2, `${mod}+Y`],
  rotate: ['Rotate 90°', RotateCcw, 'R'],
  deselect: ['Deselect', SquareDashed],
  focus: ['Focus', Crosshair],
  duplicate: ['Duplicate', Copy, `${mod}+D`],
  carry: ['Duplicate & place', CopyPlus],
  forward: ['Bring forward', ArrowUp],
  backward: ['Send backward', ArrowDown],
  toFront: ['Bring to front', BringToFront],
  toBack: ['Send to back', SendToBack],
  delete: ['Delete', Trash2, 'Del'],
  zoomOut: ['Zoom out', ZoomOut, '−'],
  zoomIn: ['Zoom in', ZoomIn, '+'],
  fit: ['Fit map', Scan, 'F'],
  toggle3d: ['3D preview', Box, 'P'],
} satisfies Partial<Record<Action, ButtonSpec>>;

export const layerActions = ['forward', 'backward', 'toFront', 'toBack'] as const;

export const lockSpec = ({ isLocked }: Row): ButtonSpec => (isLocked ? ['Unlock', Lock] : ['Lock', LockOpen]);
export const hideSpec = ({ isHidden }: Row): ButtonSpec => (isHidden ? ['Show', EyeOff] : ['Hide', Eye]);

type ActionButtonProps = PanelProps & { action: keyof typeof actionSpecs } & Pick<
    ToolButtonProps,
    'isIconOnly' | 'isPressed'
  >;

export function ActionButton({ session, state, action, ...props }: ActionButtonProps): JSX.Element {
  return (
    <ToolButton
      {...props}
      spec={actionSpecs[action]}
      isDisabled={!state.can[action]}
      onClick={() => {
        session.perform(action);
      }}
    />
  );
}
