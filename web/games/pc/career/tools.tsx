// The tools on sale, each of which removes a chore.
import type { JSX } from 'preact';

import { Button } from '#web/shell/components/button.tsx';
import { useValue } from '#web/shell/observable.ts';

import { Scroller } from '../bench/drawers.tsx';
import type { CareerDriver } from './driver.ts';

export function Tools({ driver }: { driver: CareerDriver }): JSX.Element {
  const { tools } = useValue(driver.state);
  return (
    <Scroller>
      <ul class="sheet">
        {tools.map(({ index, id: price, label, detail, isDone, isUsable }) => (
          <li key={index} class="tool">
            <p>
              <strong>{label}</strong> <small>{detail}</small>
            </p>
            <Button isPrimary={isUsable} isIdle={isDone} onClick={() => driver.act((career) => career.buyTool(index))}>
              <span class="unseen">{label}: </span>
              {isDone ? 'Yours' : price}
            </Button>
          </li>
        ))}
      </ul>
    </Scroller>
  );
}
