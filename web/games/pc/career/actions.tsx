// The few buttons that are always at hand. The likeliest is the green one.
import { BellRing, Handshake, Lightbulb, Power, ShoppingCart } from 'lucide';
import type { JSX } from 'preact';

import { Button } from '#web/shell/components/button.tsx';
import { useValue } from '#web/shell/observable.ts';

import { openDrawer } from '../bench/drawers.tsx';
import { type CareerDriver, isOut, jobsDrawer, storeDrawer } from './driver.ts';

/** Leads to the store while a part is out or missing, and buys a spare once it has been tried. */
function Supply({ driver }: { driver: CareerDriver }): JSX.Element | null {
  const { machine, report } = useValue(driver.state);
  const part = machine[useValue(driver.storeKind) ?? -1];
  const spare = machine.find(({ source }) => source === 'spare');
  const drawer = useValue(driver.drawer);
  if (spare && report) {
    const buy = (): void => {
      driver.buySpare(spare);
    };
    return (
      <Button icon={ShoppingCart} onClick={buy}>
        Buy the spare, {spare.price}
      </Button>
    );
  }
  if (!part || !isOut(part) || drawer === storeDrawer || !['client', 'used'].includes(part.source)) return null;
  const open = (): void => {
    openDrawer(driver.drawer, storeDrawer);
  };
  return (
    <Button icon={ShoppingCart} isPrimary={part.name === ''} onClick={open}>
      {part.name ? 'Change' : 'Choose'}: {part.label}
    </Button>
  );
}

export function Actions({ driver }: { driver: CareerDriver }): JSX.Element {
  const { job, report, handBackObstacle } = useValue(driver.state);
  const { canPowerOn, starts } = useValue(driver.viewState);
  const { phase } = useValue(driver.stage.state);
  const drawer = useValue(driver.drawer);
  // The parts list has its own.
  const hasPowerButton = canPowerOn && phase !== 'absent' && phase !== 'asking';
  const handBack = (): void => void driver.act((career) => career.handBack());
  const seeJobs = (): void => {
    openDrawer(driver.drawer, jobsDrawer);
  };
  return (
    <>
      <Supply driver={driver} />
      {hasPowerButton && (
        <Button icon={Power} isPrimary={job && !report && starts === 0} onClick={driver.handler('powerOn')}>
          Power on
        </Button>
      )}
      {job && canPowerOn && (
        <Button icon={Handshake} isPrimary={report !== '' && handBackObstacle === ''} onClick={handBack}>
          Hand back
        </Button>
      )}
      {job && (
        <Button icon={Lightbulb} onClick={driver.handler('hint')}>
          <span>Hint {!job.note && <small>costs a star</small>}</span>
        </Button>
      )}
      {!job && drawer !== jobsDrawer && (
        <Button isPrimary icon={BellRing} onClick={seeJobs}>
          See who is waiting
        </Button>
      )}
    </>
  );
}
