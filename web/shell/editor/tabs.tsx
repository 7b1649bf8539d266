import type { JSX } from 'preact';

interface TabListProps<Tab> {
  label: string;
  tabs: readonly Tab[];
  active: Tab;
  onOpen: (tab: Tab) => void;
}

export function TabList<Tab extends string>({ label, tabs, active, onOpen }: TabListProps<Tab>): JSX.Element {
  const onKeyDown = (event: KeyboardEvent & { currentTarget: HTMLElement }): void => {
    const at = tabs.indexOf(active);
    const goals: Partial<Record<string, number>> = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 };
    const goal = goals[event.key];
    const tab = goal === undefined ? undefined : tabs.at(goal % tabs.length);
    if (!tab) return;
    event.preventDefault();
    onOpen(tab);
    event.currentTarget.querySelectorAll('button')[tabs.indexOf(tab)]?.focus();
  };
  return (
    <div role="tablist" aria-label={label} onKeyDown={onKeyDown}>
      {tabs.map((tab) => (
        <button
          key={tab}
          type="button"
          role="tab"
          aria-selected={tab === active}
          tabIndex={tab === active ? 0 : -1}
          onClick={() => {
            onOpen(tab);
          }}
        >
          {tab}
        </button>
      ))}
    </div>
  );
}
