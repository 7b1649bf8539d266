// Which car the player races: one that they have earned, or their own rod.
import type { CarCard } from '#wasm/rc_shop.js';
import type { OwnRod } from '#wasm/rod_model.js';
import { isRodAskedFor, isRodShared, loadRod, ownRodId } from '#web/shared/garage/own-rod.ts';
import { reasonOf } from '#web/shell/loading.ts';
import { Observable } from '#web/shell/observable.ts';
import { Slot } from '#web/shell/storage.ts';

export type CarId = CarCard['id'];

export interface ChosenCar {
  id: CarId;
  rod?: OwnRod;
  /** Why it is not the rod, if that was asked for. */
  fault?: string;
}

const slot = new Slot('rc.track-car');

export class Garage {
  readonly car = new Observable<ChosenCar>({ id: 'buggy' });
  readonly #cars: () => CarCard[];
  /** Counts choices, so that a rod that arrives late cannot undo a later one. */
  #choices = 0;

  constructor(cars: () => CarCard[]) {
    this.#cars = cars;
    const stored = slot.read();
    this.#take(isRodAskedFor() ? ownRodId : stored.state === 'found' && stored.data);
  }

  /** A locked car, or a rod that cannot be driven, is neither taken nor stored. */
  readonly choose = (id: CarId): void => {
    this.#take(id, () => {
      if (id !== ownRodId || !isRodShared()) slot.write(id);
    });
  };

  #take(id: unknown, onTaken?: () => void): void {
    const earned = this.#cars().find((car) => car.id === id && !car.lockedUntil);
    if (!earned && id !== ownRodId) return;
    const choice = ++this.#choices;
    const settle = (car: ChosenCar): void => {
      if (choice !== this.#choices) return;
      this.car.value = car;
      if (car.fault === undefined) onTaken?.();
    };
    if (earned) {
      settle({ id: earned.id });
    } else {
      loadRod().then(
        (rod) => {
          settle({ id: ownRodId, rod });
        },
        (error: unknown) => {
          settle({ ...this.car.value, fault: reasonOf(error) });
        },
      );
    }
  }
}
