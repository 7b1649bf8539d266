// A track's medals, as its card, its menu, the HUD and a result show them.
import type { JSX } from 'preact';

import type { MedalRow } from '#wasm/rc_shop.js';

import type { TrackDriver } from './driver.ts';
import { capitalised } from './names.ts';

export const medalName = ({ medal }: MedalRow): string => capitalised(medal);

/** From the easiest, and none if the track has no times. */
export function medalsOf(driver: TrackDriver, steps = driver.records.best?.steps): MedalRow[] {
  const { medals } = driver.facts;
  return medals ? driver.career.module.medals(medals, steps ?? 0) : [];
}

export const bestMedal = (rows: MedalRow[]): MedalRow | undefined => rows.findLast(({ isEarned }) => isEarned);
export const nextMedal = (rows: MedalRow[]): MedalRow | undefined => rows.find(({ isEarned }) => !isEarned);

/** Decoration: its name is always written beside it. */
export function MedalDisc({ row }: { row: MedalRow }): JSX.Element {
  return <span class="medal" data-metal={row.medal} data-earned={row.isEarned} aria-hidden="true" />;
}

export function MedalTable({ rows }: { rows: MedalRow[] }): JSX.Element | null {
  if (rows.length === 0) return null;
  return (
    <ul class="medal-table" aria-label="Medals">
      {rows.map((row) => (
        <li key={row.medal}>
          <MedalDisc row={row} />
          <small>{medalName(row)}</small> <strong>{row.time}</strong>
          {row.isEarned && <span class="unseen">, earned</span>}
        </li>
      ))}
    </ul>
  );
}
