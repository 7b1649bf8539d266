// A car that has just been earned, standing on the track behind.
import { Car } from 'lucide';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';

import type { CarCard } from '#wasm/rc_shop.js';
import { Button } from '#web/shell/components/button.tsx';
import { Dialog } from '#web/shell/components/dialog.tsx';

import { Ratings, usePreview } from './car-chooser.tsx';
import type { TrackDriver } from './driver.ts';
import { playFanfare } from './results/fanfare.ts';
import { Confetti } from './results/parts.tsx';

export function NewCar({ driver, car }: { driver: TrackDriver; car: CarCard }): JSX.Element {
  const { garage, newCars } = driver.career;
  usePreview(driver, car.id);
  useLayoutEffect(playFanfare, []);
  const close = (): void => {
    newCars.value = newCars.value.filter(({ id }) => id !== car.id);
  };
  const take = (): void => {
    garage.choose(car.id);
    close();
  };
  return (
    <Dialog label={`New car: ${car.name}`} class="showroom">
      <Confetti />
      <section class="car-facts">
        <p class="eyebrow">You have earned a new car</p>
        <h2>{car.name}</h2>
        <p>{car.note}</p>
        <Ratings car={car} />
      </section>
      <div class="actions">
        <Button isPrimary icon={Car} onClick={take}>
          Drive it
        </Button>
        <Button isBack onClick={close}>
          Keep my car
        </Button>
      </div>
    </Dialog>
  );
}
