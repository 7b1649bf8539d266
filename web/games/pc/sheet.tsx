// The spec sheet. This is its only markup: the build gives it blanks for the server to fill, and a page gives it text.
import { CircleCheck, CircleX, TriangleAlert } from 'lucide';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';

import { Choice } from '#web/shell/components/choice.tsx';
import { Icon } from '#web/shell/components/icon.tsx';

export type Slots = Record<string, string>;

export const smallPrint = 'Every part, price, specification and frame rate here is invented.';

/** All three icons are there, and the style shows one, so that only text differs between builds. */
export function Status({ status, word }: { status: string | undefined; word: string | undefined }): JSX.Element {
  return (
    <span class="status" data-status={status}>
      <Icon shape={CircleCheck} class="pass" />
      <Icon shape={TriangleAlert} class="warn" />
      <Icon shape={CircleX} class="block" />
      {word}
    </span>
  );
}

export interface SheetRow {
  /** Its index among the kinds. */
  kind: number;
  id: string;
  /** The names of the parts that it stands for. */
  parts: string[];
  /** To be put in an element of the class "entry". */
  cells: JSX.Element;
  reason: JSX.Element;
}

function rowOf(slots: Slots, id: string, kind: number): SheetRow {
  const slot = (name: string): string | undefined => slots[`${name}_${id}`];
  const cells = (
    <>
      <strong>
        <span class="kind">{slot('fixed_label')}</span> {slot('name')}
      </strong>{' '}
      <span class="price">{slot('price')}</span> <small>{slot('spec')}</small>{' '}
      <Status status={slot('status')} word={slot('word')} />
    </>
  );
  const reason = (
    <p class="reason" data-status={slot('status')}>
      {slot('reason')}
    </p>
  );
  return { kind, id, parts: slot('fixed_parts')?.split(' ') ?? [], cells, reason };
}

function Estimates({ slots }: { slots: Slots }): JSX.Element {
  const resolutions = slots.fixed_resolutions?.split(' ') ?? [];
  return (
    <table class="estimates">
      <caption>Invented frames a second, and the part that holds each back.</caption>
      <thead>
        <tr>
          <th scope="col">Game</th>
          {resolutions.map((name) => (
            <th key={name} scope="col">
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {Array.from({ length: Number(slots.fixed_genres) }, (_, row) => String(row)).map((row) => (
          <tr key={row}>
            <th scope="row">{slots[`fixed_genre_${row}`]}</th>
            {resolutions.map((name) => (
              <td key={name} data-verdict={slots[`verdict_${row}_${name}`]}>
                <strong>{slots[`fps_${row}_${name}`]}</strong>{' '}
                <small>
                  {slots[`verdict_${row}_${name}`]} <br />
                  {slots[`limit_${row}_${name}`]}
                </small>
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface SheetProps {
  slots: Slots;
  /** What goes in each row's list item. */
  row: (row: SheetRow) => ComponentChildren;
  children: ComponentChildren;
}

const tabs = [
  ['parts', 'Parts'],
  ['rates', 'Frame rates'],
] as const;

export function Sheet({ slots, row, children }: SheetProps): JSX.Element {
  const [tab, setTab] = useState<(typeof tabs)[number][0]>('parts');
  return (
    <section class="sheet card" aria-label="Spec sheet">
      <header>
        <h2>Spec sheet</h2>
        <p class="total">
          <strong>{slots.total}</strong>
        </p>
      </header>
      <p class="verdict">
        <Status status={slots.status} word={slots.word} /> {slots.checks}
      </p>
      <Choice label="Show" options={tabs} value={tab} onChoose={setTab} />
      {tab === 'rates' ? (
        <Estimates slots={slots} />
      ) : (
        <ul>
          {slots.fixed_kinds?.split(' ').map((id, kind) => (
            <li key={id}>{row(rowOf(slots, id, kind))}</li>
          ))}
        </ul>
      )}
      {children}
    </section>
  );
}
