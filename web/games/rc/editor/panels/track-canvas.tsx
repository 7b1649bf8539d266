// The canvas, and what floats over it.
import { CircleCheck, OctagonX } from 'lucide';
import type { JSX } from 'preact';

import type { Check, Feedback, State } from '#wasm/track_editor.js';
import { Icon } from '#web/shell/components/icon.tsx';
import { useLive } from '#web/shell/components/live.tsx';
import { usesTouch } from '#web/shell/device.ts';
import { CanvasArea, Readout } from '#web/shell/editor/canvas-area.tsx';
import { useValue } from '#web/shell/observable.ts';

import type { PanelProps } from '../session.ts';
import { ActionButton } from './action-button.tsx';

const piecesBeforeClosing = 4;

/** What to do next, for someone who has read nothing else. */
function hintFor(state: State, click: string): string | undefined {
  if (state.tool === 'prop') return `${click} where the prop should stand.`;
  if (state.tool === 'shortcut') return `${click} the point where it ${state.selection ? 'ends' : 'starts'}.`;
  if (state.faults.length > 0) return undefined;
  if (!state.isClosed) {
    return state.pieces < piecesBeforeClosing
      ? `Pick a piece to add it, or ${click.toLowerCase()} the floor to go there.`
      : 'Add more, or Close the loop to join it back to the start.';
  }
  return state.check ? undefined : 'It is a lap! Drag its points to reshape it, add props, or Race it.';
}

function CheckResult({ found, ...props }: PanelProps & { found: Check }): JSX.Element {
  const hasFaults = props.state.faults.length > 0;
  return (
    <section class="floating check" aria-label="Lap check" data-stale={found.isStale || undefined}>
      {found.hasPassed && !hasFaults ? (
        <Icon shape={CircleCheck} class="good" />
      ) : (
        <Icon shape={OctagonX} class="bad" />
      )}
      <p role="status">
        {found.isStale && <strong>The track has changed. </strong>}
        <span>{found.verdict}</span>
        {hasFaults && !found.isStale && <strong> Mend the faults to publish.</strong>}
      </p>
      {found.isStale && <ActionButton {...props} action="check" />}
      {props.state.can.rivalMedals && !hasFaults && <ActionButton {...props} action="rivalMedals" />}
      <ActionButton {...props} isIconOnly action="clearCheck" />
    </section>
  );
}

function FirstFault({ session, state }: PanelProps): JSX.Element | null {
  const [fault] = state.faults;
  if (!fault || state.tool !== 'select') return null;
  const show = (): void => {
    session.act((draft) => {
      draft.showFault(0);
    });
  };
  return (
    <button type="button" class="tool-hint first-fault" onClick={show}>
      {fault.advice} <u>Show</u>
    </button>
  );
}

function SelectionBox({ session }: PanelProps): JSX.Element {
  const box = useLive<HTMLDivElement, Feedback>(session.feedback, (element, { boxCorner, pointerX, pointerY }) => {
    element.hidden = !boxCorner;
    if (!boxCorner) return;
    const pixels = (value: number): string => `${String(value)}px`;
    Object.assign(element.style, {
      left: pixels(Math.min(boxCorner.x, pointerX)),
      top: pixels(Math.min(boxCorner.y, pointerY)),
      width: pixels(Math.abs(boxCorner.x - pointerX)),
      height: pixels(Math.abs(boxCorner.y - pointerY)),
    });
  });
  return <div ref={box} class="selection-box" />;
}

export function TrackCanvas(props: PanelProps): JSX.Element {
  const { session, state } = props;
  const hint = hintFor(state, useValue(usesTouch) ? 'Tap' : 'Click');
  const notices = (
    <>
      {state.check && <CheckResult {...props} found={state.check} />}
      {hint && <p class="tool-hint">{hint}</p>}
      <FirstFault {...props} />
    </>
  );
  return (
    <CanvasArea session={session} label="Track" notices={notices}>
      <div class="floating view-tools">
        {state.tool !== 'select' && <ActionButton {...props} action="escape" />}
        <ActionButton {...props} isIconOnly action="zoomOut" />
        <ActionButton {...props} isIconOnly action="zoomIn" />
        <ActionButton {...props} action="fit" />
        <ActionButton {...props} action="topView" isPressed={state.isFromAbove} />
      </div>
      <SelectionBox {...props} />
      <Readout canvas={session.graphics.canvas} feedback={session.feedback} />
    </CanvasArea>
  );
}
