// The cars, with the one that was last picked standing on the track behind.
import { Check, Lock } from 'lucide';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';

import type { CarCard } from '#wasm/rc_shop.js';
import { ownRodId, rodLabel } from '#web/shared/garage/own-rod.ts';
import { RodFault } from '#web/shared/garage/rod-fault.tsx';
import { Button } from '#web/shell/components/button.tsx';
import { Dialog } from '#web/shell/components/dialog.tsx';
import { Icon } from '#web/shell/components/icon.tsx';
import { useValue } from '#web/shell/observable.ts';

import type { TrackDriver } from './driver.ts';
import type { CarId } from './garage.ts';

/** Stands the car behind the menu for as long as the component is shown. */
export function usePreview(driver: TrackDriver, id: CarId | undefined): void {
  useLayoutEffect(() => {
    driver.preview(id);
    return () => {
      driver.preview();
    };
  }, [driver, id]);
}

export function Ratings({ car }: { car: CarCard }): JSX.Element {
  return (
    <dl class="ratings">
      {car.ratings.map(({ name, share }) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd style={{ '--share': share }}>
            <span class="unseen">{Math.round(10 * share)} of 10</span>
          </dd>
        </div>
      ))}
    </dl>
  );
}

export function CarChooser({ driver, onDone }: { driver: TrackDriver; onDone: () => void }): JSX.Element {
  const { career } = driver;
  const chosen = useValue(career.garage.car);
  const [shownId, show] = useState(chosen.id);
  const rod: CarCard = {
    id: ownRodId,
    name: rodLabel(),
    note: 'The car that you built in Rod. Its parts decide how it drives.',
    lockedUntil: '',
    ratings: chosen.rod ? career.module.rodRatings(chosen.rod.tuning) : [],
  };
  const cars = [...career.cars(), rod];
  const shown = cars.find(({ id }) => id === shownId) ?? rod;
  usePreview(driver, shown.lockedUntil ? shown.id : undefined);
  return (
    <Dialog label="Cars" class="showroom car-chooser">
      <div class="cars">
        {cars.map(({ id, name, lockedUntil }) => (
          <button
            key={id}
            type="button"
            class="button"
            aria-pressed={id === chosen.id}
            data-locked={lockedUntil !== ''}
            data-shown={id === shownId}
            onClick={() => {
              show(id);
              career.garage.choose(id);
            }}
          >
            <strong>
              {lockedUntil && <Icon shape={Lock} />}
              {name}
            </strong>
            {lockedUntil && (
              <small>
                <span class="unseen">Locked. </span>
                {lockedUntil}
              </small>
            )}
          </button>
        ))}
      </div>
      <section class="car-facts" aria-live="polite">
        <h2>{shown.name}</h2>
        <p>{shown.note}</p>
        <Ratings car={shown} />
        <RodFault fault={chosen.fault} />
      </section>
      <div class="actions">
        <Button isPrimary isBack icon={Check} onClick={onDone}>
          Done
        </Button>
      </div>
    </Dialog>
  );
}
