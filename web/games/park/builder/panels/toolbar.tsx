import type { JSX } from 'preact';

import { Choice } from '#web/shell/components/choice.tsx';
import { ShortcutsButton } from '#web/shell/editor/shortcuts-button.tsx';
import { useValue } from '#web/shell/observable.ts';

import type { PanelProps, Session } from '../session.ts';
import { shortcutRows } from '../shortcuts.ts';
import { ActionButton } from './action-button.tsx';

function SnapChoice({ session, of }: { session: Session; of: 'road' | 'prop' }): JSX.Element {
  const snap = useValue(session.snap);
  const label = of === 'road' ? 'Road snap' : 'Prop snap';
  const steps = of === 'road' ? session.module.roadSnaps() : session.module.propSnaps();
  const isOff = (index: number): boolean => of === 'prop' && index === steps.length - 1;
  return (
    <div class="snap">
      <span>{label}</span>
      <Choice
        label={label}
        options={steps.map((step, index) => [String(step), isOff(index) ? 'Off' : `${String(step)} m`])}
        value={String(snap[of])}
        onChoose={(step) => (session.snap.value = { ...snap, [of]: Number(step) })}
      />
    </div>
  );
}

export function Toolbar(props: PanelProps): JSX.Element {
  return (
    <section class="toolbar" aria-label="Tools">
      <div>
        <ActionButton {...props} isIconOnly action="undo" />
        <ActionButton {...props} isIconOnly action="redo" />
        <ActionButton {...props} isIconOnly action="rotate" />
      </div>
      <SnapChoice session={props.session} of="road" />
      <SnapChoice session={props.session} of="prop" />
      <ShortcutsButton shortcuts={shortcutRows} />
    </section>
  );
}
