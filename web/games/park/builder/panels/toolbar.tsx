import { Keyboard } from 'lucide';
import type { JSX } from 'preact';

import { Choice } from '#web/shell/components/choice.tsx';
import { useValue } from '#web/shell/observable.ts';

import type { PanelProps, Session } from '../session.ts';
import { ActionButton, ToolButton } from './action-button.tsx';
import { ShortcutsDialog } from './shortcuts-dialog.tsx';
import { useDialog } from './use-dialog.ts';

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
  const help = useDialog();
  return (
    <section class="toolbar" aria-label="Tools">
      <div>
        <ActionButton {...props} isIconOnly action="undo" />
        <ActionButton {...props} isIconOnly action="redo" />
        <ActionButton {...props} isIconOnly action="rotate" />
      </div>
      <SnapChoice session={props.session} of="road" />
      <SnapChoice session={props.session} of="prop" />
      <ToolButton isIconOnly spec={['Shortcuts', Keyboard]} onClick={help.open} />
      {help.isOpen && <ShortcutsDialog onClose={help.close} />}
    </section>
  );
}
