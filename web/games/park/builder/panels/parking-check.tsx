// Asks the solver about the draft, and shows what it said.
import { CircleCheck, OctagonX, RefreshCw, Waypoints, X } from 'lucide';
import type { JSX } from 'preact';

import type { Check, Draft } from '#wasm/builder.js';
import { Button } from '#web/shell/components/button.tsx';
import { Icon } from '#web/shell/components/icon.tsx';
import { ToolButton } from '#web/shell/editor/tool-button.tsx';

import { solve } from '../../solver.ts';
import type { PanelProps, Session } from '../session.ts';

const running = new WeakMap<Draft, AbortController>();

async function check(session: Session): Promise<void> {
  const { draft } = session;
  const wanted = new AbortController();
  running.get(draft)?.abort();
  running.set(draft, wanted);
  session.act(() => {
    draft.beginCheck();
  });
  const answer = await solve(draft.saved(), wanted.signal);
  if (wanted.signal.aborted) return;
  session.act(() => {
    if (answer instanceof Uint8Array) draft.acceptRun(answer);
    else draft.failCheck(answer.reason, answer.blockedAt);
  });
}

export function CheckButton({ session, state }: PanelProps): JSX.Element {
  return (
    <Button icon={Waypoints} isDisabled={state.blockingErrors > 0} onClick={() => void check(session)}>
      Can it be parked?
    </Button>
  );
}

export function CheckResult({ session, state, found }: PanelProps & { found: Check }): JSX.Element {
  const dismiss = (): void => {
    session.act((draft) => {
      running.get(draft)?.abort();
      draft.clearCheck();
    });
  };
  const marks = {
    working: <span class="spinner" />,
    parked: <Icon shape={CircleCheck} class="good" />,
    failed: <Icon shape={OctagonX} class="bad" />,
  };
  return (
    <section class="floating check" aria-label="Parking check" data-stale={found.isStale || undefined}>
      {marks[found.state]}
      <p role="status">
        {found.isStale && <strong>Stale: the map has changed. </strong>}
        <span>{found.finding}</span>
      </p>
      {found.isStale && (
        <ToolButton
          spec={['Check again', RefreshCw]}
          isDisabled={state.blockingErrors > 0}
          onClick={() => void check(session)}
        />
      )}
      <ToolButton isIconOnly spec={['Dismiss', X]} onClick={dismiss} />
    </section>
  );
}
