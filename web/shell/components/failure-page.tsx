import type { ComponentChildren, JSX } from 'preact';

import { Fault } from './fault.tsx';

interface FailurePageProps {
  heading: string;
  reason: string;
  /** What can be done about it. */
  children: ComponentChildren;
}

/** Stands in for a screen that could not be shown. */
export function FailurePage({ heading, reason, children }: FailurePageProps): JSX.Element {
  return (
    <div class="interlude" data-menu>
      <div class="panel">
        <h1>{heading}</h1>
        <Fault reason={reason} />
        {children}
      </div>
    </div>
  );
}
