// What the checklist's rows open: the parts of one type, or the paint.
import type { JSX } from 'preact';

import type { Row, Stock } from '#wasm/rod.js';
import { Button } from '#web/shell/components/button.tsx';
import { Figures } from '#web/shell/components/figures.tsx';
import { useValue } from '#web/shell/observable.ts';

import type { Driver } from '../driver.ts';
import { kilometresAnHour } from '../text.ts';

const paints = {
  'Faded teal': '#3f7f86',
  'Barn red': '#b8362b',
  Tangerine: '#e57a26',
  Mustard: '#e0b234',
  Cactus: '#6f9a4a',
  'Night blue': '#2c4a8a',
  Plum: '#74408c',
  Primer: '#33353a',
  Cream: '#ece0c2',
};

function StockLine({ driver, stock }: { driver: Driver; stock: Stock }): JSX.Element {
  const point = (): void => {
    driver.game.highlight(stock.kind);
  };
  const stopPointing = (): void => {
    driver.game.highlight(undefined);
  };
  const button = (text: string, count: number, command: 'fit' | 'pullOff'): JSX.Element => {
    const run = (): void => {
      driver.act((game) => {
        game[command](stock.kind);
      });
    };
    return (
      <Button isPrimary={command === 'fit'} isIdle={count === 0} onClick={run}>
        {text} <span class="unseen">{stock.name}</span>
      </Button>
    );
  };
  return (
    <li onPointerEnter={point} onPointerLeave={stopPointing} onFocusIn={point} onFocusOut={stopPointing}>
      <div>
        <strong>{stock.name}</strong>{' '}
        <small role="status">{stock.fitted > 0 && `${String(stock.fitted)} fitted`}</small>
        <p>{stock.note}</p>
      </div>
      {button('Fit', stock.spare, 'fit')}
      {button('Pull off', stock.fitted, 'pullOff')}
    </li>
  );
}

export function PartsBin({ driver, row }: { driver: Driver; row: Row }): JSX.Element {
  const { topSpeed, acceleration, grip, turningRadius } = useValue(driver.build);
  return (
    <>
      <ul class="stocks">
        {row.stocks.map((stock) => (
          <StockLine key={stock.id} driver={driver} stock={stock} />
        ))}
      </ul>
      <Figures
        of={{
          'Top speed': `${kilometresAnHour(topSpeed)} km/h`,
          Pull: acceleration.toFixed(1),
          Grip: grip.toFixed(1),
          'Turns in': `${(2 * turningRadius).toFixed(1)} m`,
        }}
      />
    </>
  );
}

export function PaintShop({ driver }: { driver: Driver }): JSX.Element {
  const { paint, rustPercent } = useValue(driver.build);
  const repaint = (colour: string, rust: number): void => {
    driver.act((game) => {
      game.paint(colour, rust);
    });
  };
  return (
    <>
      <div class="swatches">
        {Object.entries(paints).map(([name, colour]) => (
          <button
            key={name}
            type="button"
            aria-label={name}
            title={name}
            aria-pressed={colour === paint}
            style={{ background: colour }}
            onClick={() => {
              repaint(colour, rustPercent);
            }}
          />
        ))}
        <input
          type="color"
          aria-label="Any colour"
          title="Any colour"
          value={paint}
          onInput={({ currentTarget }) => {
            repaint(currentTarget.value, rustPercent);
          }}
        />
      </div>
      <label class="slider">
        Rust
        <input
          type="range"
          // A slider with the focus would keep the driving keys.
          onPointerUp={({ currentTarget }) => {
            currentTarget.blur();
          }}
          value={rustPercent}
          onInput={({ currentTarget }) => {
            repaint(paint, currentTarget.valueAsNumber);
          }}
        />
      </label>
    </>
  );
}
