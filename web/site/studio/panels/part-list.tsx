// The parts by group, in step with the picture.
import { Eye, EyeOff, Glasses, TextAlignStart } from 'lucide';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';

import { Icon } from '#web/shell/components/icon.tsx';

import type { Choosing, PanelProps, Session } from '../session.ts';

/** Fewer than this are quicker to look through than to search. */
const searchableFrom = 13;

interface RowProps {
  session: Session;
  label: string;
  /** One part, or a group's. */
  parts: number[];
  isSelected: boolean;
  isHidden: boolean;
  /** Tab stops at only one row, and the arrows go to the rest. */
  isTabStop: boolean;
  /** A range would take in the parts that a search has left out. */
  takesRanges: boolean;
  mark: 'words' | 'xray' | undefined;
  onPick?: () => void;
}

function choosingBy({ shiftKey, ctrlKey, metaKey }: MouseEvent, takesRanges: boolean): Choosing {
  if (shiftKey && takesRanges) return 'range';
  return shiftKey || ctrlKey || metaKey ? 'toggle' : 'only';
}

function rowOf({
  session,
  label,
  parts,
  isSelected,
  isHidden,
  isTabStop,
  takesRanges,
  mark,
  onPick,
}: RowProps): JSX.Element {
  const tabIndex = isTabStop ? 0 : -1;
  return (
    <div class="row" data-hidden={isHidden || undefined}>
      <label>
        <input
          type="checkbox"
          aria-label={`Select ${label}`}
          tabIndex={tabIndex}
          checked={isSelected}
          onChange={() => {
            session.choose(parts, 'toggle');
          }}
        />
      </label>
      <button
        type="button"
        class="entry"
        aria-pressed={isSelected}
        tabIndex={tabIndex}
        onClick={(event) => {
          const how = choosingBy(event, takesRanges);
          session.choose(parts, how);
          // A click that a key made has no count.
          if (how === 'only' && event.detail > 0) onPick?.();
        }}
      >
        <bdi>{label}</bdi>
        {mark && <Icon shape={mark === 'words' ? TextAlignStart : Glasses} />}
      </button>
      <button
        type="button"
        class="eye"
        aria-label={`${isHidden ? 'Show' : 'Hide'} ${label}`}
        title={isHidden ? 'Show' : 'Hide'}
        tabIndex={tabIndex}
        onClick={() => {
          session.command((draft) => {
            draft.setHidden(parts, !isHidden);
          });
        }}
      >
        <Icon shape={isHidden ? EyeOff : Eye} />
      </button>
    </div>
  );
}

/** Preact skips an element that is the very same as before, so a click costs only the rows that it changes. */
function Row(props: RowProps): JSX.Element {
  return useMemo(() => rowOf(props), Object.values({ ...props, parts: props.parts.join() }));
}

/** Up and down do what a click on the next row would. */
function stepThroughRows(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
  const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  if (step === undefined) return;
  event.preventDefault();
  const entries = [...event.currentTarget.querySelectorAll<HTMLElement>('.entry')];
  const next = entries[entries.findIndex((entry) => entry.parentElement?.contains(document.activeElement)) + step];
  next?.focus();
  next?.dispatchEvent(new MouseEvent('click', { shiftKey: event.shiftKey }));
}

export interface PartListProps extends PanelProps {
  /** After a click or a tap has selected one part alone. */
  onPick: () => void;
}

export function PartList({ session, state, onPick }: PartListProps): JSX.Element {
  const list = useRef<HTMLDivElement>(null);
  const [typed, setTyped] = useState('');
  const { parts, groups } = session.outline;
  const search = parts.length >= searchableFrom ? typed.trim().toLowerCase() : '';
  const selected = new Set(state.selected);
  useLayoutEffect(() => {
    if (document.activeElement?.closest('.sidebar')) return;
    list.current?.querySelector('li .entry[aria-pressed=true]')?.scrollIntoView({ block: 'nearest' });
  }, [state.selected.join()]);

  const matches = ({ label, group = -1 }: (typeof parts)[number]): boolean =>
    `${label} ${groups[group]?.label ?? ''}`.toLowerCase().includes(search);
  // Merge and the rest act on the whole selection, so a search hides none of it.
  const found = parts
    .map((part, index) => ({ ...part, index }))
    .filter((part) => matches(part) || selected.has(part.index));
  const tabStop = found.find(({ index }) => selected.has(index)) ?? found[0];
  const section = (group: number | undefined): JSX.Element | undefined => {
    const members = found.filter((part) => part.group === group);
    if (members.length === 0) return undefined;
    const heading = groups[group ?? -1];
    return (
      <div key={heading?.id ?? ''} class={heading ? 'group' : undefined}>
        {heading && (
          <Row
            session={session}
            label={heading.label}
            parts={members.map(({ index }) => index)}
            isSelected={members.every(({ index }) => selected.has(index))}
            isHidden={members.every(({ isHidden }) => isHidden)}
            isTabStop={false}
            takesRanges={search === ''}
            mark={heading.isXrayed ? 'xray' : undefined}
          />
        )}
        <ul aria-label={heading?.label ?? 'Parts in no group'}>
          {members.map((part) => (
            <li key={part.name}>
              <Row
                session={session}
                label={part.label}
                parts={[part.index]}
                isSelected={selected.has(part.index)}
                isHidden={part.isHidden}
                isTabStop={part === tabStop}
                takesRanges={search === ''}
                mark={part.hasWords ? 'words' : undefined}
                onPick={onPick}
              />
            </li>
          ))}
        </ul>
      </div>
    );
  };
  return (
    <>
      {parts.length >= searchableFrom && (
        <input
          class="field search"
          type="search"
          aria-label="Find a part"
          placeholder="Find a part"
          dir="auto"
          value={typed}
          onInput={({ currentTarget }) => {
            setTyped(currentTarget.value);
          }}
        />
      )}
      {!found.every(matches) && <p class="hint">Selected parts stay listed, whatever you search for.</p>}
      <div ref={list} class="rows" onKeyDown={stepThroughRows}>
        {[...groups.keys(), undefined].map(section)}
      </div>
      {!found.some(matches) && <p class="hint">No part has that in its label.</p>}
    </>
  );
}
