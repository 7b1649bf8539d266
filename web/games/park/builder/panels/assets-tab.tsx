import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';

import type { Row } from '#wasm/builder.js';
import { CardButton } from '#web/shell/editor/card-button.tsx';
import { ToolButton } from '#web/shell/editor/tool-button.tsx';

import type { PanelProps, Session } from '../session.ts';
import { ActionButton, hideSpec, lockSpec } from './action-button.tsx';
import { useRows } from './rows.ts';

interface GroupProps {
  title: string;
  count: number;
  isForcedOpen?: boolean;
  /** Called only while the group is open. */
  content: () => JSX.Element;
}

/** Kept here so that a test drive does not close them. */
const openGroups = new Set(['Parking & gameplay']);

function Group({ title, count, isForcedOpen = false, content }: GroupProps): JSX.Element {
  const [isOpen, setOpen] = useState(isForcedOpen || openGroups.has(title));
  const onToggle = (event: MouseEvent): void => {
    event.preventDefault();
    setOpen(!isOpen);
    if (!isForcedOpen) openGroups[isOpen ? 'delete' : 'add'](title);
  };
  return (
    <details open={isOpen}>
      <summary onClick={onToggle}>
        {title} <span class="count">{count}</span>
      </summary>
      {isOpen && content()}
    </details>
  );
}

function SceneRow({ session, row, isSelected }: { session: Session; row: Row; isSelected: boolean }): JSX.Element {
  const { id, label, isLocked, isHidden } = row;
  const run = (command: 'focus' | 'toggleLock' | 'toggleHidden') => (): void => {
    session.act((draft) => {
      draft[command](id);
    });
  };
  const [lock, lockIcon] = lockSpec(row);
  const [hide, hideIcon] = hideSpec(row);
  return useMemo(
    () => (
      <li aria-current={isSelected} data-hidden={isHidden || undefined} data-locked={isLocked || undefined}>
        <button type="button" title="Focus" onClick={run('focus')}>
          {label} <small>{id}</small>
        </button>
        <ToolButton isIconOnly spec={[`${lock} ${id}`, lockIcon]} onClick={run('toggleLock')} />
        <ToolButton isIconOnly spec={[`${hide} ${id}`, hideIcon]} onClick={run('toggleHidden')} />
      </li>
    ),
    [id, label, isLocked, isHidden, isSelected],
  );
}

/** With thousands of rows, neither the list nor a row may be rendered again for an edit that leaves it alone. */
function SceneList(props: PanelProps): JSX.Element {
  const { session, state } = props;
  const rows = useRows(props);
  return useMemo(() => {
    const selected = new Set(state.selection?.ids);
    return (
      <ul class="scene-list" aria-label="Scene">
        {rows.map((row) => (
          <SceneRow key={row.id} session={session} row={row} isSelected={selected.has(row.id)} />
        ))}
      </ul>
    );
  }, [rows, state.selection?.ids.join()]);
}

export function AssetsTab(props: PanelProps): JSX.Element {
  const { session, state } = props;
  const [search, setSearch] = useState('');
  const wanted = search.trim().toLowerCase();
  const found = session.cards.filter(({ label }) => label.toLowerCase().includes(wanted));
  return (
    <>
      <div class="assets-head">
        <ActionButton {...props} action="useSelect" isPressed={state.tool === 'select'} />
        <ActionButton {...props} action="useBrush" isPressed={state.tool === 'brush'} />
        <input
          type="search"
          class="field"
          aria-label="Search assets"
          placeholder="Search assets"
          value={search}
          onInput={({ currentTarget }) => {
            setSearch(currentTarget.value);
          }}
        />
      </div>
      {found.length === 0 && <p class="hint">No asset matches “{search.trim()}”.</p>}
      {[...Map.groupBy(found, ({ group }) => group)].map(([group, cards]) => (
        <Group
          key={group + wanted}
          title={group}
          count={cards.length}
          isForcedOpen={wanted !== ''}
          content={() => (
            <div class="cards">
              {cards.map((card) => (
                <CardButton
                  key={card.id}
                  isDraggable
                  previews={session.previews}
                  card={card}
                  isPressed={card.id === state.card}
                  onPick={() => {
                    session.act((draft) => {
                      draft.useCard(card.id);
                    });
                  }}
                />
              ))}
            </div>
          )}
        />
      ))}
      <Group title="Scene" count={state.items} content={() => <SceneList {...props} />} />
    </>
  );
}
