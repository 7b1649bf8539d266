import {
  Car,
  Flag,
  Gift,
  Globe,
  type IconNode,
  Lock,
  PackageSearch,
  Sparkles,
  Timer,
  Trophy,
  Users,
  Volleyball,
} from 'lucide';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

import type { Entry } from '#wasm/rc.js';
import { ownRodId, rodLabel } from '#web/shared/garage/own-rod.ts';
import { RodFault } from '#web/shared/garage/rod-fault.tsx';
import { PhonesButton } from '#web/shared/pads/phones.tsx';
import { invitePath } from '#web/shared/party/invite-button.tsx';
import { Choice } from '#web/shell/components/choice.tsx';
import { Icon } from '#web/shell/components/icon.tsx';
import { useValue } from '#web/shell/observable.ts';

import type { Driver, Mode } from '../driver.ts';
import { MuteButton, UnknownPads, UnsavedNotice } from './parts.tsx';

export const modeIcons: Record<Mode, IconNode> = {
  free: Car,
  clock: Timer,
  stunts: Sparkles,
  treasure: Gift,
  finale: Trophy,
  together: Users,
  race: Flag,
  hunt: PackageSearch,
  football: Volleyball,
  trial: Timer,
  rivals: Flag,
  versus: Users,
};

const cars = [
  ['buggy', 'Buggy'],
  [ownRodId, rodLabel()],
] as const;

/** Where the focus goes when the menu returns. */
let lastChosen: Mode | undefined;

function noteOn({ lockedBy, bestTime, isChallenge, isContest, isMultiplayer }: Entry): string {
  if (lockedBy) return `Win ${lockedBy} to unlock`;
  if (isChallenge) return bestTime ? `Best ${bestTime}` : 'Not won yet';
  if (isContest) return 'Split screen';
  return isMultiplayer ? 'Up to four players' : 'No clock, no rules';
}

function ModeButton({ driver, entry }: { driver: Driver; entry: Entry }): JSX.Element {
  const choose = (): void => {
    lastChosen = entry.id;
    driver.start(entry.id);
  };
  return (
    <button
      type="button"
      class="button mode"
      data-mode={entry.id}
      aria-disabled={entry.lockedBy !== ''}
      onClick={choose}
    >
      <Icon shape={entry.lockedBy ? Lock : modeIcons[entry.id]} />
      <strong>{entry.name}</strong>
      <small>{noteOn(entry)}</small>
    </button>
  );
}

interface MenuProps {
  driver: Driver;
  place: string | undefined;
  feature: ComponentChildren;
  children: ComponentChildren;
}

export function Menu({ driver, place, feature, children }: MenuProps): JSX.Element {
  const car = useValue(driver.car);
  const menu = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const isNewcomer = !lastChosen && !driver.records.menu.value.some(({ bestTime }) => bestTime);
    const focus = isNewcomer ? '.mode' : `[data-mode=${lastChosen ?? 'free'}]`;
    // Deferred until the closing dialog has restored its own focus.
    queueMicrotask(() => menu.current?.querySelector<HTMLElement>(focus)?.focus({ preventScroll: true }));
  }, []);
  return (
    <nav ref={menu} class="panel menu" aria-label="Challenges" data-menu>
      <header>
        <h1>RC</h1>
        <Choice label="Car" options={cars} value={car.id} onChoose={driver.chooseCar} />
      </header>
      {place !== undefined && <h2>{place}</h2>}
      <RodFault fault={car.fault} />
      {feature}
      <div class="modes">
        {useValue(driver.records.menu).map((entry) => (
          <ModeButton key={entry.id} driver={driver} entry={entry} />
        ))}
        <a
          class="button mode needs-server"
          data-mode="online"
          href={invitePath(place === undefined ? 'rc' : 'rc-town')}
        >
          <Icon shape={Globe} />
          <strong>Invite friends</strong>
          <small>Online, up to eight</small>
        </a>
      </div>
      <UnknownPads driver={driver} />
      <UnsavedNotice driver={driver} />
      <div class="ways-out">
        {children}
        <div>
          <PhonesButton />
          <MuteButton isRound />
        </div>
      </div>
    </nav>
  );
}
