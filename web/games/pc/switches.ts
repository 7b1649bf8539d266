// Heat and Power on the PC's exhibit. They are in the address, as the rest of the view is.
import type { Tour } from '#web/shared/exhibit/tour.ts';
import { parameter, setParameters } from '#web/shell/address.ts';
import { Observable } from '#web/shell/observable.ts';

export class Switches {
  readonly heat = new Observable(false);
  readonly power = new Observable(false);
  readonly #tour: Tour;

  constructor(tour: Tour) {
    this.#tour = tour;
  }

  /** After the tour has started. */
  start(): void {
    const tour = this.#tour;
    for (const name of ['heat', 'power'] as const) {
      this[name].value = parameter(name) === '1';
      tour.isDeepLink ||= this[name].value;
      this[name].subscribe((isOn) => {
        setParameters({ [name]: isOn ? '1' : '' });
      });
    }
    const forceXray = (isNeeded: boolean): void => {
      tour.act((visit) => {
        visit.forceXray(isNeeded);
      });
    };
    this.heat.subscribe(forceXray);
    // A link's full X-ray is Heat's own, and ends with it.
    if (!this.heat.value || tour.look.value.xray < 1) return;
    tour.visit.setXray(0);
    forceXray(true);
  }
}
