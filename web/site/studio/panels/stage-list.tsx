// The order in which the parts come away.
import { ArrowDown, ArrowUp, Plus } from 'lucide';
import type { JSX } from 'preact';

import { counted } from '#web/shell/counted.ts';
import { ToolButton } from '#web/shell/editor/tool-button.tsx';

import type { PanelProps } from '../session.ts';

const labelsShown = 4;

export const stageName = (stage: number): string => `Stage ${String(stage + 1)}`;

export function StageList({ session, state }: PanelProps): JSX.Element {
  const { parts, stages } = session.outline;
  const selected = new Set(state.selected);
  const delay = (stage: number) => (): void => {
    session.command((draft) => {
      draft.delayStage(stage);
    });
  };
  return (
    <div class="settings-tab">
      <p class="hint">The parts come away in this order. To change a part’s stage, select it and see its details.</p>
      <ol class="stages">
        {stages.map((members, stage) => (
          <li key={stage}>
            <button
              type="button"
              class="entry"
              aria-pressed={members.every((part) => selected.has(part))}
              onClick={() => {
                session.choose(members, 'only');
              }}
            >
              <span>
                <strong>{stageName(stage)}</strong> · {counted(members.length, 'part')}
              </span>
              <small>
                {members
                  .slice(0, labelsShown)
                  .map((part) => parts[part]?.label)
                  .join(', ')}
              </small>
            </button>
            <ToolButton
              isIconOnly
              spec={[`${stageName(stage)} earlier`, ArrowUp]}
              isDisabled={stage === 0}
              onClick={delay(stage - 1)}
            />
            <ToolButton
              isIconOnly
              spec={[`${stageName(stage)} later`, ArrowDown]}
              isDisabled={stage === stages.length - 1}
              onClick={delay(stage)}
            />
          </li>
        ))}
      </ol>
      <ToolButton
        spec={['New stage for the selection', Plus]}
        isDisabled={!state.can.stayPut}
        onClick={() => {
          session.command((draft) => {
            draft.putInStage(stages.length);
          });
        }}
      />
    </div>
  );
}
