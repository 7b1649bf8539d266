// The canvas, and what floats over it.
import { Download, X } from 'lucide';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';

import type { Feedback } from '#wasm/builder.js';
import { useLive } from '#web/shell/components/live.tsx';
import { reasonOf } from '#web/shell/loading.ts';
import { useValue } from '#web/shell/observable.ts';

import { downloadAsStored } from '../files.ts';
import { bindPointer } from '../pointer.ts';
import type { PanelProps, Session } from '../session.ts';
import { ActionButton, ToolButton } from './action-button.tsx';
import { ItemMenu } from './item-menu.tsx';
import { CheckResult } from './parking-check.tsx';

function hintFor({ session, state }: PanelProps): string | undefined {
  if (state.is3d) return 'Drag to look around, Alt + drag to pan. P goes back to editing.';
  if (state.tool === 'brush') return 'Drag to draw a road. Start on one to join it. Esc stops.';
  if (state.tool === 'carry') return 'Click to place the copy. R turns it. Esc cancels.';
  const card = session.cards.find(({ id }) => id === state.card);
  return card && `${card.label}: click to place. R turns it. Esc stops.`;
}

/** Beside the pointer. */
function Readout({ session }: { session: Session }): JSX.Element {
  const label = useLive<HTMLParagraphElement, Feedback>(session.feedback, (element, now) => {
    const { canvas } = session.graphics;
    canvas.style.cursor = now.cursor;
    element.hidden = now.readout === '';
    if (element.hidden) return;
    element.textContent = now.readout;
    element.classList.toggle('refused', now.isRefused);
    const x = Math.max(0, Math.min(now.pointerX + 18, canvas.clientWidth - element.offsetWidth));
    const y = Math.max(0, Math.min(now.pointerY + 22, canvas.clientHeight - element.offsetHeight));
    element.style.translate = `${String(x)}px ${String(y)}px`;
  });
  return <p ref={label} class="readout" />;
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

function UnreadableNotice({ session }: { session: Session }): JSX.Element | undefined {
  const { drafts } = session;
  const entry = drafts.unreadable;
  return (
    entry && (
      <section class="floating" aria-label="Unreadable draft">
        <p role="alert">
          Your saved draft could not be read, so the courtyard template opened instead. {entry.fault} It is kept under
          Drafts.
        </p>
        <ToolButton
          spec={['Download it', Download]}
          onClick={() => {
            downloadAsStored(entry);
          }}
        />
        <ToolButton
          isIconOnly
          spec={['Dismiss', X]}
          onClick={() => {
            session.act(() => (drafts.unreadable = undefined));
          }}
        />
      </section>
    )
  );
}

const graphicsNotices = {
  working: undefined,
  lost: 'The browser is restarting its graphics. Nothing is lost.',
  gone: 'The browser has not given the graphics back. Close other tabs that use 3D, then reload this page.',
};

export function CanvasArea(props: PanelProps): JSX.Element {
  const { session, state } = props;
  const area = useRef<HTMLElement>(null);
  const [menuAt, setMenuAt] = useState<MouseEvent>();
  const [startFault, setStartFault] = useState<string>();
  useLayoutEffect(() => {
    const shown = new AbortController();
    area.current?.append(session.graphics.canvas);
    bindPointer(session, setMenuAt, shown.signal);
    try {
      shown.signal.addEventListener('abort', session.run());
    } catch (error) {
      setStartFault(`The map cannot be drawn. ${reasonOf(error)} Your drafts can still be exported.`);
    }
    return () => {
      shown.abort();
    };
  }, [session]);
  const fault = graphicsNotices[useValue(session.graphics.state)] ?? startFault;
  const hint = hintFor(props);
  return (
    <section ref={area} class="canvas-area" aria-label="Map">
      <div class="over-canvas">
        <div class="notices">
          {fault && (
            <p class="floating" role="alert">
              {fault}
            </p>
          )}
          <UnreadableNotice session={session} />
          {state.check && <CheckResult {...props} found={state.check} />}
          {hint && <p class="tool-hint">{hint}</p>}
        </div>
        {!state.is3d && <AxisHint />}
        <div class="floating view-tools">
          <ActionButton {...props} isIconOnly action="zoomOut" />
          <ActionButton {...props} isIconOnly action="zoomIn" />
          <ActionButton {...props} action="fit" />
          <ActionButton {...props} action="toggle3d" isPressed={state.is3d} />
        </div>
        <Readout session={session} />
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
      </div>
    </section>
  );
}
