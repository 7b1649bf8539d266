// The canvas, and what floats over it.
import { OctagonX, TriangleAlert, X } from 'lucide';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';

import { Icon } from '#web/shell/components/icon.tsx';
import { CanvasArea, Readout } from '#web/shell/editor/canvas-area.tsx';
import { ToolButton } from '#web/shell/editor/tool-button.tsx';
import { useValue } from '#web/shell/observable.ts';

import { intakeSteps, type ModelState } from '../draft-models.ts';
import { lacksFiles } from '../files/missing.ts';
import type { Session } from '../session.ts';
import { DropArea, scrollInstead } from './drop-area.tsx';
import { AddFilesButton } from './giving.tsx';
import { ModelNotes } from './model-notes.tsx';

function IntakeNotice({ session }: { session: Session }): JSX.Element | undefined {
  const { models } = session;
  const intake = useValue(models.intake);
  const close = (): void => {
    models.cancelIntake();
  };
  if (!intake) return undefined;
  return 'refusal' in intake ? (
    <div key="refusal" class="floating">
      <Icon shape={OctagonX} class="bad" />
      <div class="with-remedy">
        <p role="alert">{intake.refusal}</p>
        {lacksFiles([intake.refusal]) && <AddFilesButton session={session} />}
      </div>
      <ToolButton isIconOnly spec={['Dismiss', X]} onClick={close} />
    </div>
  ) : (
    <div class="floating">
      <span class="spinner" />
      <p role="status">
        {intake.step} <bdi>{intake.name}</bdi>…
      </p>
      <progress aria-label="Opening" max={intakeSteps.length + 1} value={intakeSteps.indexOf(intake.step) + 1} />
      <ToolButton spec={['Cancel', X]} onClick={close} />
    </div>
  );
}

/** Once dismissed, they are still in the sidebar. */
function NotesNotice({ session, model }: { session: Session; model: ModelState }): JSX.Element | undefined {
  const [dismissed, dismiss] = useState<ModelState>();
  if (model.phase !== 'shown' || model === dismissed || model.omissions.length + model.notes.length === 0) return;
  return (
    <section class="floating notes" aria-label="About this model">
      <Icon shape={TriangleAlert} class="doubtful" />
      <div class="with-remedy">
        <div role="status" tabIndex={0} onWheel={scrollInstead}>
          <ModelNotes {...model} />
        </div>
        {lacksFiles(model.omissions) && <AddFilesButton session={session} />}
      </div>
      <ToolButton
        isIconOnly
        spec={['Dismiss', X]}
        onClick={() => {
          dismiss(model);
        }}
      />
    </section>
  );
}

/** Only drawn: the editor decides what a press on the canvas has hit. */
function Handles({ session }: { session: Session }): JSX.Element {
  const { handles, activeAxis } = useValue(session.feedback);
  return (
    <svg class="handles" aria-hidden="true">
      {handles.map(({ axis, root, tip }) => (
        <g key={axis} data-axis={axis} data-active={axis === activeAxis || undefined}>
          <line x1={root.x} y1={root.y} x2={tip.x} y2={tip.y} />
          <circle cx={tip.x} cy={tip.y} r={axis === activeAxis ? 14 : 11} />
          <text x={tip.x} y={tip.y}>
            {'XYZ'[axis]}
          </text>
        </g>
      ))}
    </svg>
  );
}

export function ModelCanvas({ session, model }: { session: Session; model: ModelState }): JSX.Element {
  const notices = (
    <>
      <IntakeNotice session={session} />
      <NotesNotice session={session} model={model} />
    </>
  );
  return (
    <CanvasArea session={session} label="Model" notices={notices}>
      {model.phase === 'blank' && <DropArea session={session} />}
      {model.phase === 'missing' && <DropArea session={session} missing={model.reason} />}
      {model.phase === 'opening' && (
        <p class="opening" role="status">
          <span class="spinner" /> Opening your draft…
        </p>
      )}
      {model.phase === 'shown' && <Handles session={session} />}
      <Readout canvas={session.graphics.canvas} feedback={session.feedback} />
    </CanvasArea>
  );
}
