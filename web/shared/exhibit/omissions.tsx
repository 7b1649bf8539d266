// What a model's file has and the picture lacks.
import type { JSX } from 'preact';

import { useValue } from '#web/shell/observable.ts';

import type { ExhibitController } from './controller.ts';

export function useOmissions({ stage }: ExhibitController): string[] {
  useValue(stage.state);
  return stage.scene?.omissions ?? [];
}

export function Omissions({ exhibit }: { exhibit: ExhibitController }): JSX.Element | null {
  const omissions = useOmissions(exhibit);
  if (omissions.length === 0) return null;
  return (
    <section class="card omissions" aria-label="Not drawn">
      <h2>Not drawn</h2>
      <ul>
        {omissions.map((sentence) => (
          <li class="notice">{sentence}</li>
        ))}
      </ul>
    </section>
  );
}
