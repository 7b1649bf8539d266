import type { JSX } from 'preact';

import { Choice } from '#web/shell/components/choice.tsx';
import { ShortcutsButton } from '#web/shell/editor/shortcuts-button.tsx';

import type { PanelProps } from '../session.ts';
import { shortcutRows } from '../shortcuts.ts';
import { ActionButton } from './action-button.tsx';

/** On a small screen the sidebar and the inspector take turns. */
export type SmallPanel = 'list' | 'details';

const smallPanels = [
  ['list', 'List'],
  ['details', 'Details'],
] as const;

interface ToolbarProps extends PanelProps {
  small: SmallPanel;
  onSmall: (panel: SmallPanel) => void;
}

export function Toolbar({ small, onSmall, ...props }: ToolbarProps): JSX.Element {
  return (
    <section class="toolbar" aria-label="Tools">
      <div>
        <ActionButton {...props} isIconOnly action="undo" />
        <ActionButton {...props} isIconOnly action="redo" />
      </div>
      <div class="planning">
        <ActionButton {...props} action="planAgain" />
        <ActionButton {...props} action="snap" isPressed={props.state.snaps} />
      </div>
      <div class="panel-switch">
        <Choice label="Panel" options={smallPanels} value={small} onChoose={onSmall} />
      </div>
      <ShortcutsButton shortcuts={shortcutRows} />
    </section>
  );
}
