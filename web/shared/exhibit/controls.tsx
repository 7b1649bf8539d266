// The controls under an exhibit's stage.
import { Expand, Shrink } from 'lucide';
import type { ComponentChildren, JSX } from 'preact';

import { Button } from '#web/shell/components/button.tsx';
import { usePart, useValue } from '#web/shell/observable.ts';

import { useNeeds3d } from './page-parts.tsx';
import type { Tour } from './tour.ts';

function Slider({ tour, label, of }: { tour: Tour; label: string; of: 'explode' | 'xray' }): JSX.Element {
  const value = usePart(tour.look, (look) => look[of]);
  const { isDisabled, describedBy } = useNeeds3d(tour.stage);
  const set = (amount: number): void => {
    tour.adjust((visit) => {
      visit[of === 'explode' ? 'setExplode' : 'setXray'](amount);
    });
  };
  return (
    <label class={`slider ${of}`}>
      {label}
      <input
        type="range"
        min={0}
        max={1}
        step={0.01}
        value={value.toFixed(2)}
        disabled={isDisabled}
        aria-describedby={describedBy}
        onInput={({ currentTarget }) => {
          set(currentTarget.valueAsNumber);
        }}
      />
    </label>
  );
}

export function Controls({ tour, children }: { tour: Tour; children: ComponentChildren }): JSX.Element {
  const isApart = usePart(tour.look, () => tour.visit.isMostlyApart());
  const needs3d = useNeeds3d(tour.stage);
  const flip = (): void => {
    tour.act((visit) => {
      visit.flipExplode();
    });
  };
  return (
    <div class="controls card" data-explode={useValue(tour.settledExplode).toFixed(2)}>
      <div class="button-row">
        <Button isPrimary icon={isApart ? Shrink : Expand} onClick={flip} {...needs3d}>
          {isApart ? 'Assemble' : 'Explode'}
        </Button>
        <Slider tour={tour} label="Apart" of="explode" />
      </div>
      <div class="button-row">
        {children}
        {tour.contents.hasXray && <Slider tour={tour} label="X-ray" of="xray" />}
      </div>
    </div>
  );
}
