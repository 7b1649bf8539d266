// The parts list, as the career has it: a fitted part can be inspected, and P alone puts a machine back together.
import type { BenchLists, State } from '#wasm/pc_career.js';

export function listsOf({ lists: { parts, choices }, nextPart }: State, selected: number): BenchLists {
  const next = choices[0]?.isProgress ? undefined : parts.find(({ index }) => index === nextPart);
  return {
    parts: parts.map((part) => ({
      ...part,
      isOn: part.isOn || part.index === selected,
      isUsable: part.isUsable || part.isDone || part.id === 'cables',
    })),
    choices: next
      ? [
          { action: 'pick', target: next.index, option: 0, label: `Pick up: ${next.label}`, isProgress: true },
          ...choices,
        ]
      : choices,
  };
}
