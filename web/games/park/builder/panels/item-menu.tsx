// The menu that a right click opens on the selection.
import { EyeOff, Lock, LockOpen, Eye } from 'lucide';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

import type { Row } from '#wasm/builder.js';
import { Icon } from '#web/shell/components/icon.tsx';
import type { ButtonSpec } from '#web/shell/editor/tool-button.tsx';
import { arrowStep, moveFocus } from '#web/shell/input/menu-navigation.ts';

import type { Action, PanelProps } from '../session.ts';
import { layerActions, actionSpecs } from './action-button.tsx';

const edgePixels = 8;

function sectionsFor({ isLocked, isHidden }: Row): [Action, ButtonSpec][][] {
  const usual = (...actions: readonly (keyof typeof actionSpecs)[]): [Action, ButtonSpec][] =>
    actions.map((action) => [action, actionSpecs[action]]);
  return [
    usual('deselect', 'focus'),
    usual('duplicate', 'carry', 'rotate'),
    usual(...layerActions),
    [
      ['lock', isLocked ? ['Unlock', LockOpen] : ['Lock', Lock]],
      ['hide', isHidden ? ['Show in editor', Eye] : ['Hide in editor', EyeOff]],
    ],
    usual('delete'),
  ];
}

interface ItemMenuProps extends PanelProps {
  row: Row;
  at: MouseEvent;
  onClose: () => void;
}

export function ItemMenu({ session, state, row, at, onClose }: ItemMenuProps): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const menu = element.current;
    if (!menu) return undefined;
    const within = (wanted: number, room: number): string =>
      `${String(Math.max(edgePixels, Math.min(wanted, room - edgePixels)))}px`;
    menu.style.left = within(at.clientX, innerWidth - menu.offsetWidth);
    menu.style.top = within(at.clientY, innerHeight - menu.offsetHeight);
    menu.focus();
    const open = new AbortController();
    const closeIfOutside = ({ target }: Event): void => {
      if (!(target instanceof Node && menu.contains(target))) onClose();
    };
    for (const type of ['pointerdown', 'wheel', 'resize'])
      addEventListener(type, closeIfOutside, { signal: open.signal });
    return () => {
      open.abort();
    };
  }, [at]);
  const close = (): void => {
    session.graphics.canvas.focus({ focusVisible: false });
    onClose();
  };
  const onKeyDown = (event: KeyboardEvent & { currentTarget: HTMLElement }): void => {
    const step = arrowStep(event);
    if (step !== undefined) moveFocus(event.currentTarget, step);
    else if (event.key === 'Escape' || event.key === 'Tab') close();
    else return;
    event.preventDefault();
  };
  return (
    <div
      ref={element}
      class="item-menu"
      role="menu"
      aria-label={row.label}
      tabIndex={-1}
      onKeyDown={onKeyDown}
      onContextMenu={(event) => {
        event.preventDefault();
      }}
    >
      {sectionsFor(row).map((section, index) => (
        <div key={index} role="group">
          {section.map(([action, [label, icon, keys]]) => (
            <button
              key={action}
              type="button"
              role="menuitem"
              disabled={!state.can[action]}
              onClick={() => {
                close();
                session.perform(action);
              }}
            >
              <Icon shape={icon} /> {label} {keys && <kbd aria-hidden="true">{keys}</kbd>}
            </button>
          ))}
        </div>
      ))}
    </div>
  );
}
