// Heat and Power on the PC's exhibit. They are in the address, as the rest of the view is.
import type { ExhibitController } from '#web/shared/exhibit/controller.ts';
import { parameter, setParameters } from '#web/shell/address.ts';
import { Observable } from '#web/shell/observable.ts';

export class Switches {
  readonly heat = new Observable(false);
  readonly power = new Observable(false);
  readonly #exhibit: ExhibitController;

  constructor(exhibit: ExhibitController) {
    this.#exhibit = exhibit;
  }

  /** After the exhibit has started. */
  start(): void {
    const exhibit = this.#exhibit;
    for (const name of ['heat', 'power'] as const) {
      this[name].value = parameter(name) === '1';
      exhibit.fliesIn &&= !this[name].value;
      this[name].subscribe((isOn) => {
        setParameters({ [name]: isOn ? '1' : '' });
      });
    }
    const forceXray = (isNeeded: boolean): void => {
      exhibit.act((session) => {
        session.forceXray(isNeeded);
      });
    };
    this.heat.subscribe(forceXray);
    // A link's full X-ray is Heat's own, and ends with it.
    if (!this.heat.value || exhibit.view.value.xray < 1) return;
    exhibit.session.setXray(0);
    forceXray(true);
  }
}
