// The screens of the shop and of the toy towns.
import type { ComponentChildren, JSX } from 'preact';

import type { Driver } from '../driver.ts';
import { Hud } from '../hud/hud.tsx';
import { Briefing } from './briefing.tsx';
import { laterScreens } from './later.ts';
import { Menu } from './menu.tsx';
import { ScreenSwitch } from './screen-switch.tsx';

const screens = { Hud, Briefing, later: laterScreens };

interface ScreensProps {
  driver: Driver;
  /** Its name, if it is not the shop. */
  place?: string;
  /** What the menu offers above its modes. */
  feature?: ComponentChildren;
  /** The menu's links to other pages. */
  children: ComponentChildren;
}

export function Screens({ driver, place, feature, children }: ScreensProps): JSX.Element {
  const menu = (
    <Menu driver={driver} place={place} feature={feature}>
      {children}
    </Menu>
  );
  return <ScreenSwitch driver={driver} screens={screens} menu={menu} />;
}
