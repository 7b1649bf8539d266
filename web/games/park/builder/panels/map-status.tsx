import { Blend, OctagonX, TriangleAlert } from 'lucide';
import type { JSX } from 'preact';

import { LiveText } from '#web/shell/components/live.tsx';
import { counted } from '#web/shell/counted.ts';
import { StatusLine } from '#web/shell/editor/status-line.tsx';
import { ToolButton } from '#web/shell/editor/tool-button.tsx';

import type { PanelProps } from '../session.ts';
import { openTab } from './sidebar.tsx';

export function MapStatus({ session, state }: PanelProps): JSX.Element {
  const { blockingErrors, overlaps, advisories } = state;
  const showIssues = (): void => {
    openTab(session, 'Map settings');
    requestAnimationFrame(() => document.getElementById('validation')?.scrollIntoView());
  };
  return (
    <StatusLine session={session} prompt="Pick an asset, then click the map to place it.">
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
    </StatusLine>
  );
}
