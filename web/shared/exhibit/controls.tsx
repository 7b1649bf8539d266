// The controls under an exhibit's stage.
import { Expand, Shrink } from 'lucide';
import type { ComponentChildren, JSX } from 'preact';

import { Button } from '#web/shell/components/button.tsx';
import { usePart, useValue } from '#web/shell/observable.ts';

import type { ExhibitController } from './controller.ts';
import { useNeeds3d } from './page-parts.tsx';

function Slider({
  exhibit,
  label,
  of,
}: {
  exhibit: ExhibitController;
  label: string;
  of: 'explode' | 'xray';
}): JSX.Element {
  const value = usePart(exhibit.view, (view) => view[of]);
  const { isDisabled, describedBy } = useNeeds3d(exhibit.stage);
  const set = (amount: number): void => {
    exhibit.adjust((session) => {
      session[of === 'explode' ? 'setExplode' : 'setXray'](amount);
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

export function Controls({
  exhibit,
  children,
}: {
  exhibit: ExhibitController;
  children: ComponentChildren;
}): JSX.Element {
  const isApart = usePart(exhibit.view, () => exhibit.session.isMostlyApart());
  const needs3d = useNeeds3d(exhibit.stage);
  const flip = (): void => {
    exhibit.act((session) => {
      session.flipExplode();
    });
  };
  return (
    <div class="controls card" data-explode={useValue(exhibit.settledExplode).toFixed(2)}>
      <div class="button-row">
        <Button isPrimary icon={isApart ? Shrink : Expand} onClick={flip} {...needs3d}>
          {isApart ? 'Assemble' : 'Explode'}
        </Button>
        <Slider exhibit={exhibit} label="Apart" of="explode" />
      </div>
      <div class="button-row">
        {children}
        {exhibit.contents.hasXray && <Slider exhibit={exhibit} label="X-ray" of="xray" />}
      </div>
    </div>
  );
}
