// The panels that slide in when they are wanted, and their buttons. One is open at a time, and play goes on beside it.
import { type IconNode, X } from 'lucide';
import type { ComponentChildren, JSX } from 'preact';

import { Button } from '#web/shell/components/button.tsx';
import { Icon } from '#web/shell/components/icon.tsx';
import { type Observable, useValue } from '#web/shell/observable.ts';

export interface DrawerFacts {
  name: string;
  icon: IconNode;
  /** A word or two, under the name on its button. */
  summary?: ComponentChildren;
  content: ComponentChildren;
}

interface DrawerProps extends DrawerFacts {
  /** The name of the drawer that is open. */
  open: Observable<string>;
}

const idOf = (name: string): string => name.toLowerCase().replaceAll(' ', '-');

/** In the parts list: the choice that P would press, the first part that can be picked, or Power on. */
const startingPoints = ['[aria-keyshortcuts=P]', '.tray [aria-disabled=false]', '.choices .primary'];

/** It takes the focus, once it has been rendered. */
export function openDrawer(open: Observable<string>, name: string): void {
  open.value = name;
  queueMicrotask(() => {
    const drawer = document.getElementById(idOf(name));
    const start = startingPoints.map((selector) => drawer?.querySelector<HTMLElement>(selector)).find(Boolean);
    (start ?? drawer)?.focus({ preventScroll: true });
  });
}

export function DrawerButton({ open, name, icon, summary }: DrawerProps): JSX.Element {
  const isOpen = useValue(open) === name;
  const toggle = (): void => {
    if (isOpen) open.value = '';
    else openDrawer(open, name);
  };
  return (
    <button type="button" aria-expanded={isOpen} aria-controls={idOf(name)} onClick={toggle}>
      <Icon shape={icon} />
      {name} {summary && <small>{summary}</small>}
    </button>
  );
}

/** One that is docked is always there, and cannot be closed. */
export function Drawer({ open, name, content, isDocked }: DrawerProps & { isDocked?: boolean }): JSX.Element {
  const state = useValue(open) === name ? 'open' : 'closed';
  return (
    <section
      id={idOf(name)}
      class={`drawer card ${isDocked ? 'docked' : state}`}
      role={isDocked ? undefined : 'dialog'}
      aria-label={name}
      tabIndex={-1}
    >
      <header>
        <h2>{name}</h2>
        <Button icon={X} label="Close" onClick={() => (open.value = '')} />
      </header>
      {content}
    </section>
  );
}

/** What is in a drawer, if it may be too long for it. */
export function Scroller({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <div class="scroller" tabIndex={0}>
      {children}
    </div>
  );
}
