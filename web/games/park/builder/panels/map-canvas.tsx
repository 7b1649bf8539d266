// The canvas, and what floats over it.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';

import { CanvasArea, Readout } from '#web/shell/editor/canvas-area.tsx';

import type { PanelProps } from '../session.ts';
import { ActionButton } from './action-button.tsx';
import { ItemMenu } from './item-menu.tsx';
import { CheckResult } from './parking-check.tsx';

function hintFor({ session, state }: PanelProps): string | undefined {
  if (state.is3d) return 'Drag to look around, Alt + drag to pan. P goes back to editing.';
  if (state.tool === 'brush') return 'Drag to draw a road. Start on one to join it. Esc stops.';
  if (state.tool === 'carry') return 'Click to place the copy. R turns it. Esc cancels.';
  const card = session.cards.find(({ id }) => id === state.card);
  return card && `${card.label}: click to place. R turns it. Esc stops.`;
}

function AxisHint(): JSX.Element {
  return (
    <svg class="axes" viewBox="0 0 72 64" role="img" aria-label="X runs to the right and Z runs down">
      <path d="M14 14h26m-6-5 6 5-6 5M14 14v24m-5-6 5 6 5-6" />
      <text x="46" y="19">
        +X
      </text>
      <text x="6" y="56">
        +Z
      </text>
    </svg>
  );
}

export function MapCanvas(props: PanelProps): JSX.Element {
  const { session, state } = props;
  const [menuAt, setMenuAt] = useState<MouseEvent>();
  const openMenu = (event: MouseEvent, x: number, y: number): void => {
    session.act((draft) => {
      if (draft.aimMenu(x, y)) setMenuAt(event);
    });
  };
  const hint = hintFor(props);
  const notices = (
    <>
      {state.check && <CheckResult {...props} found={state.check} />}
      {hint && <p class="tool-hint">{hint}</p>}
    </>
  );
  return (
    <CanvasArea session={session} label="Map" notices={notices} onMenu={openMenu}>
      {!state.is3d && <AxisHint />}
      <div class="floating view-tools">
        <ActionButton {...props} isIconOnly action="zoomOut" />
        <ActionButton {...props} isIconOnly action="zoomIn" />
        <ActionButton {...props} action="fit" />
        <ActionButton {...props} action="toggle3d" isPressed={state.is3d} />
      </div>
      <Readout canvas={session.graphics.canvas} feedback={session.feedback} />
      {menuAt && state.selection && (
        <ItemMenu
          {...props}
          row={state.selection.row}
          at={menuAt}
          onClose={() => {
            setMenuAt(undefined);
          }}
        />
      )}
    </CanvasArea>
  );
}
