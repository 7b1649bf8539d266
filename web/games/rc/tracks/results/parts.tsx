// What the results of a trial, a race and a cup share.
import { ArrowLeft } from 'lucide';
import type { ComponentChildren, JSX } from 'preact';

import { Button } from '#web/shell/components/button.tsx';
import { Dialog } from '#web/shell/components/dialog.tsx';

import { useFirstSeconds } from '../../screens/first-seconds.ts';
import { UnsavedNotice } from '../../screens/parts.tsx';
import type { TrackDriver } from '../driver.ts';

/** The player is still driving as it opens, with the controls that also work menus. */
const graceSeconds = 0.7;

interface ResultDialogProps {
  driver: TrackDriver;
  heading: string;
  eyebrow: string;
  /** Whether it follows another dialog, and not the finish line. */
  isSequel?: boolean;
  actions: ComponentChildren;
  children: ComponentChildren;
}

export function ResultDialog({
  driver,
  heading,
  eyebrow,
  isSequel,
  actions,
  children,
}: ResultDialogProps): JSX.Element {
  const isNew = useFirstSeconds(graceSeconds) && !isSequel;
  return (
    <Dialog
      label={heading}
      class="result track-result"
      graceMs={isSequel ? 0 : 1000 * graceSeconds}
      ignoresPads={isNew || undefined}
    >
      <header>
        <p class="eyebrow">
          <bdi>{eyebrow}</bdi>
        </p>
        <h2>{heading}</h2>
      </header>
      <div class="outcome">
        {children}
        <UnsavedNotice driver={driver} />
      </div>
      <div class="actions">{actions}</div>
    </Dialog>
  );
}

export function MenuButton({ driver }: { driver: TrackDriver }): JSX.Element {
  return (
    <Button isBack icon={ArrowLeft} onClick={driver.returnToMenu}>
      Return to menu
    </Button>
  );
}

export interface Row {
  place: string;
  name: string;
  colour: string;
  isPlayer: boolean;
}

interface StandingsProps<Each extends Row> {
  label: string;
  rows: Each[];
  /** By heading. */
  columns: Record<string, (row: Each) => string | number>;
}

export function Standings<Each extends Row>({ label, rows, columns }: StandingsProps<Each>): JSX.Element {
  return (
    <table class="race-table" aria-label={label}>
      <thead>
        <tr>
          {['Place', 'Driver', ...Object.keys(columns)].map((heading) => (
            <th key={heading} scope="col" data-column={heading}>
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.name} aria-current={row.isPlayer}>
            <td>{row.place}</td>
            <th scope="row" style={{ '--colour': row.colour }}>
              {row.name}
            </th>
            {Object.entries(columns).map(([heading, cell]) => (
              <td key={heading} data-column={heading}>
                {cell(row)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Confetti(): JSX.Element {
  return (
    <div class="confetti" aria-hidden="true">
      {Array.from({ length: 28 }, (_, piece) => (
        <i key={piece} style={{ '--piece': piece, '--across': `${String((piece * 37) % 100)}%` }} />
      ))}
    </div>
  );
}
