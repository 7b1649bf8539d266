// The tools on sale, each of which removes a chore.
import type { JSX } from 'preact';

import type { ToolCard } from '#wasm/pc_career.js';
import { Button } from '#web/shell/components/button.tsx';
import { useValue } from '#web/shell/observable.ts';

import { Scroller } from '../bench/drawers.tsx';
import type { CareerDriver } from './driver.ts';

function tagOf({ status, price, reputation }: ToolCard): string {
  if (status === 'owned') return 'Yours';
  return status === 'notSold' ? `At reputation ${String(reputation)}` : price;
}

export function Tools({ driver }: { driver: CareerDriver }): JSX.Element {
  const { tools } = useValue(driver.state);
  return (
    <Scroller>
      <ul class="sheet">
        {tools.map((tool, index) => (
          <li key={index} class="tool">
            <p>
              <strong>{tool.name}</strong> <small>{tool.effect}</small>
            </p>
            <Button
              isPrimary={tool.status === 'affordable'}
              isIdle={tool.status === 'owned'}
              onClick={() => driver.act((career) => career.buyTool(index))}
            >
              <span class="unseen">{tool.name}: </span>
              {tagOf(tool)}
            </Button>
          </li>
        ))}
      </ul>
    </Scroller>
  );
}
