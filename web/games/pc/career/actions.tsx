// The few buttons that are always at hand. The likeliest is the green one.
import { Archive, BellRing, DoorClosed, Handshake, Lightbulb, Power, ShoppingCart } from 'lucide';
import type { JSX } from 'preact';

import { Button } from '#web/shell/components/button.tsx';
import { useValue } from '#web/shell/observable.ts';

import { openDrawer } from '../bench/drawers.tsx';
import { type CareerDriver, jobsDrawer, storeDrawer } from './driver.ts';

/** For a part that is out or missing: what was bought for it, or else the way to the store. */
function Supply({ driver }: { driver: CareerDriver }): JSX.Element | null {
  const { machine, shelf } = useValue(driver.state);
  const openKind = useValue(driver.storeKind);
  const part = machine.find(({ kind }) => kind === openKind);
  const isInStore = useValue(driver.drawer) === storeDrawer;
  if (!part?.isOut || isInStore) return null;

  const bought = shelf[part.bought];
  const supply = (): void => {
    if (bought) driver.supply(part.kind, (career) => career.fit(bought.index));
    else openDrawer(driver.drawer, storeDrawer);
  };
  return (
    <Button icon={bought ? Archive : ShoppingCart} isPrimary={bought !== undefined || !part.name} onClick={supply}>
      {bought ? `Use the ${bought.name}` : `${part.name ? 'Change' : 'Choose'}: ${part.label}`}
    </Button>
  );
}

/** Hand back, or whatever must come first once the machine is right. */
function Finish({ driver }: { driver: CareerDriver }): JSX.Element {
  const { ending, sparePrice } = useValue(driver.state);
  if (ending === 'buySpare') {
    return (
      <Button isPrimary icon={ShoppingCart} onClick={() => driver.act((career) => career.buySpare())}>
        <span>
          Buy the spare <small>{sparePrice}</small>
        </span>
      </Button>
    );
  }
  if (ending === 'closeCase') {
    return (
      <Button isPrimary icon={DoorClosed} onClick={() => driver.act((career) => career.closeCase())}>
        Close the case
      </Button>
    );
  }
  return (
    <Button isPrimary={ending === 'handBack'} icon={Handshake} onClick={driver.handBack}>
      Hand back
    </Button>
  );
}

export function Actions({ driver }: { driver: CareerDriver }): JSX.Element | null {
  const { job, report } = useValue(driver.state);
  const { canPowerOn, starts } = useValue(driver.viewState);
  const { phase } = useValue(driver.stage.state);
  if (useValue(driver.drawer) === jobsDrawer) return null;

  // Without 3D the parts list is always there, with its own.
  const hasPowerButton = canPowerOn && phase !== 'absent' && phase !== 'asking';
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
      {job && canPowerOn && <Finish driver={driver} />}
      {job ? (
        <Button icon={Lightbulb} onClick={driver.handler('hint')}>
          <span>Hint {!job.note && <small>costs a star</small>}</span>
        </Button>
      ) : (
        <Button icon={BellRing} onClick={seeJobs}>
          Take a job
        </Button>
      )}
    </>
  );
}
