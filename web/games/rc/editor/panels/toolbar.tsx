import { RefreshCw, SlidersHorizontal } from 'lucide';
import type { JSX } from 'preact';

import { ShortcutsButton } from '#web/shell/editor/shortcuts-button.tsx';
import { ToolButton } from '#web/shell/editor/tool-button.tsx';

import type { PanelProps } from '../session.ts';
import { shortcutRows } from '../shortcuts.ts';
import { ActionButton } from './action-button.tsx';

interface ToolbarProps extends PanelProps {
  showsDetails: boolean;
  onDetails: (isShown: boolean) => void;
}

export function Toolbar({ showsDetails, onDetails, ...props }: ToolbarProps): JSX.Element {
  const { session, state } = props;
  return (
    <section class="toolbar" aria-label="Tools">
      <div>
        <ActionButton {...props} isIconOnly action="undo" />
        <ActionButton {...props} isIconOnly action="redo" />
        {state.isClosed ? (
          <ActionButton {...props} isIconOnly action="reopen" />
        ) : (
          <ActionButton {...props} isIconOnly action="takeBack" />
        )}
      </div>
      <div class={state.isClosed ? undefined : 'next-step'}>
        {state.isClosed ? (
          <ActionButton {...props} action="shortcut" isPressed={state.tool === 'shortcut'} />
        ) : (
          <ToolButton
            spec={['Close the loop', RefreshCw, 'C']}
            onClick={() => {
              session.perform('close');
            }}
          />
        )}
      </div>
      <div class="details-switch">
        <ToolButton
          spec={['Details', SlidersHorizontal]}
          isPressed={showsDetails}
          onClick={() => {
            onDetails(!showsDetails);
          }}
        />
      </div>
      <ShortcutsButton shortcuts={shortcutRows} />
    </section>
  );
}
