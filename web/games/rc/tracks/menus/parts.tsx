// What the cup's menu and a track's both have.
import { Car, Minus, Plus } from 'lucide';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';

import { rodLabel } from '#web/shared/garage/own-rod.ts';
import { Button } from '#web/shell/components/button.tsx';
import { Choice } from '#web/shell/components/choice.tsx';
import { DownloadFailure } from '#web/shell/components/download-failure.tsx';
import { useLazyCode } from '#web/shell/lazy-code.ts';
import { useValue } from '#web/shell/observable.ts';

import { UnknownPads, UnsavedNotice } from '../../screens/parts.tsx';
import type { Career } from '../career.ts';
import type { TrackDriver } from '../driver.ts';
import { laterTrackScreens } from '../later.ts';
import { capitalised, levels } from '../names.ts';
import type { VenuePage } from '../venue-page.ts';

interface MenuPanelProps {
  driver: TrackDriver;
  label: string;
  /** Selects what has the focus at first. */
  focus: string;
  children: ComponentChildren;
}

export function MenuPanel({ driver, label, focus, children }: MenuPanelProps): JSX.Element {
  const menu = useRef<HTMLElement>(null);
  // The menu cannot take the focus while a new car is being presented.
  const newCars = useValue(driver.career.newCars).length;
  useLayoutEffect(() => {
    // Deferred until the closing dialog has restored its own focus.
    queueMicrotask(() => menu.current?.querySelector<HTMLElement>(focus)?.focus({ preventScroll: true }));
  }, [newCars]);
  return (
    <nav ref={menu} class="panel menu racing" aria-label={label} data-menu>
      {children}
      <UnknownPads driver={driver} />
      <UnsavedNotice driver={driver} />
    </nav>
  );
}

/** Makes a link within the page keep the module and the sound, unless it is being opened in another tab. */
export function linkWithin(page: VenuePage, href: string): { href: string; onClick: (event: MouseEvent) => void } {
  const onClick = (event: MouseEvent): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    page.go(href);
  };
  return { href, onClick };
}

/** It also presents each car that is newly earned. */
export function CarButton({ driver }: { driver: TrackDriver }): JSX.Element {
  const { career } = driver;
  const [newCar] = useValue(career.newCars);
  const [isOpen, setOpen] = useState(false);
  const later = useLazyCode(laterTrackScreens, isOpen);
  const { id } = useValue(career.garage.car);
  const opener = useRef<HTMLElement>(null);
  const toggle = (): void => {
    if (!isOpen && document.activeElement instanceof HTMLElement) opener.current = document.activeElement;
    setOpen(!isOpen);
  };
  // A dialog that is removed gives the focus back to nothing.
  useLayoutEffect(() => {
    if (!isOpen) queueMicrotask(() => opener.current?.focus({ preventScroll: true }));
  }, [isOpen]);
  return (
    <>
      <Button icon={Car} onClick={toggle}>
        <span class="unseen">Car: </span>
        {career.cars().find((car) => car.id === id)?.name ?? rodLabel()}
      </Button>
      {isOpen && typeof later === 'string' && <DownloadFailure reason={later} onBack={toggle} />}
      {isOpen && typeof later === 'object' && <later.CarChooser driver={driver} onDone={toggle} />}
      {newCar && typeof later === 'object' && <later.NewCar key={newCar.id} driver={driver} car={newCar} />}
    </>
  );
}

const levelOptions = levels.map((level) => [level, capitalised(level)] as const);

export function LevelChoice({ career: { level } }: { career: Career }): JSX.Element {
  return <Choice label="Rivals" options={levelOptions} value={useValue(level) ?? 'easy'} onChoose={level.choose} />;
}

export function RivalCount({ career: { rivalCount, module } }: { career: Career }): JSX.Element {
  const count = useValue(rivalCount) ?? module.mostRivals;
  const changeBy = (change: number) => (): void => {
    rivalCount.choose(count + change);
  };
  return (
    <div class="rival-count">
      <Button icon={Minus} label="Fewer rivals" isIdle={count === 1} onClick={changeBy(-1)} />
      <output>
        <strong>{count}</strong> {count === 1 ? 'rival' : 'rivals'}
      </output>
      <Button icon={Plus} label="More rivals" isIdle={count === module.mostRivals} onClick={changeBy(1)} />
    </div>
  );
}
