import { Blend, Check, OctagonX, TriangleAlert } from 'lucide';
import type { JSX } from 'preact';

import { Icon } from '#web/shell/components/icon.tsx';
import { LiveText } from '#web/shell/components/live.tsx';

import type { PanelProps } from '../session.ts';
import { ToolButton } from './action-button.tsx';
import { openTab } from './sidebar.tsx';

const counted = (count: number, one: string, many = `${one}s`): string =>
  `${String(count)} ${count === 1 ? one : many}`;

export function StatusLine({ session, state }: PanelProps): JSX.Element {
  const { blockingErrors, overlaps, advisories } = state;
  const showIssues = (): void => {
    openTab(session, 'Map settings');
    requestAnimationFrame(() => document.getElementById('validation')?.scrollIntoView());
  };
  return (
    <footer class="status-line">
      <p role="status" aria-label="Last action">
        {/* A new element for each report, so that the same refusal twice is seen twice. */}
        <span key={state.statusSerial} class={state.statusIsError ? 'refusal' : undefined}>
          {state.status || 'Pick an asset, then click the map to place it.'}
        </span>
      </p>
      {blockingErrors > 0 && (
        <span class="blocking">
          <ToolButton spec={[counted(blockingErrors, 'error'), OctagonX]} onClick={showIssues} />
        </span>
      )}
      {overlaps > 0 && (
        <span class="blocking">
          <ToolButton spec={[counted(overlaps, 'overlap'), Blend]} onClick={showIssues} />
        </span>
      )}
      {advisories > 0 && (
        <ToolButton spec={[counted(advisories, 'advisory', 'advisories'), TriangleAlert]} onClick={showIssues} />
      )}
      <LiveText class="place" of={session.feedback} text={({ x, z }) => `X ${x.toFixed(1)}, Z ${z.toFixed(1)}`} />
      <span class="counts">
        {counted(state.roads, 'road')} · {counted(state.props, 'prop')}
      </span>
      <p role="status" aria-label="Save state">
        {session.drafts.opened.entry.isSaved ? (
          <>
            <Icon shape={Check} class="good" /> Saved in this browser
          </>
        ) : (
          <strong class="bad">Not saved. Use Export JSON to keep this map.</strong>
        )}
      </p>
    </footer>
  );
}
