// An editor's canvas, and what floats over it.
import { Download, X } from 'lucide';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';

import { useLive } from '../components/live.tsx';
import { reasonOf } from '../loading.ts';
import { type Observable, useValue } from '../observable.ts';
import { downloadAsStored } from './files.ts';
import { bindPointer } from './pointer.ts';
import type { EditorSession } from './session.ts';
import { ToolButton } from './tool-button.tsx';

interface PointerFeedback {
  /** As CSS names it. */
  cursor: string;
  readout: string;
  isRefused: boolean;
  pointerX: number;
  pointerY: number;
}

interface ReadoutProps<Feedback> {
  canvas: HTMLCanvasElement;
  feedback: Observable<Feedback>;
}

/** Beside the pointer. */
export function Readout<Feedback extends PointerFeedback>({ canvas, feedback }: ReadoutProps<Feedback>): JSX.Element {
  const label = useLive<HTMLParagraphElement, Feedback>(feedback, (element, now) => {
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

function UnreadableNotice({ session }: { session: EditorSession }): JSX.Element | undefined {
  const { drafts } = session;
  const entry = drafts.unreadable;
  return (
    entry && (
      <section class="floating" aria-label="Unreadable draft">
        <p role="alert">
          Your saved draft could not be read, so {drafts.kind.templateName} opened instead. {entry.fault} It is kept
          under Drafts.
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

interface CanvasAreaProps {
  session: EditorSession;
  label: string;
  /** Shown at the top, after any fault. */
  notices: ComponentChildren;
  children: ComponentChildren;
  /** For a right click. */
  onMenu?: (event: MouseEvent, x: number, y: number) => void;
}

export function CanvasArea({ session, label, notices, children, onMenu }: CanvasAreaProps): JSX.Element {
  const area = useRef<HTMLElement>(null);
  const [startFault, setStartFault] = useState<string>();
  useLayoutEffect(() => {
    const shown = new AbortController();
    area.current?.append(session.graphics.canvas);
    bindPointer(session, shown.signal, onMenu);
    try {
      shown.signal.addEventListener('abort', session.run());
    } catch (error) {
      const { noun } = session.drafts.kind;
      setStartFault(`The ${noun} cannot be drawn. ${reasonOf(error)} Your drafts can still be exported.`);
    }
    return () => {
      shown.abort();
    };
  }, [session]);
  const fault = graphicsNotices[useValue(session.graphics.state)] ?? startFault;
  return (
    <section ref={area} class="canvas-area" aria-label={label}>
      <div class="over-canvas">
        <div class="notices">
          {fault && (
            <p class="floating" role="alert">
              {fault}
            </p>
          )}
          <UnreadableNotice session={session} />
          {notices}
        </div>
        {children}
      </div>
    </section>
  );
}
