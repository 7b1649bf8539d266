import type { JSX } from 'preact';

import { Loading } from '#web/shell/components/loading.tsx';
import { StartFailure } from '#web/shell/components/start-failure.tsx';
import { useValue } from '#web/shell/observable.ts';

import { ScreenSwitch } from '../screens/screen-switch.tsx';
import { Briefing } from './briefing.tsx';
import { TrackHud } from './hud/track-hud.tsx';
import { laterTrackScreens } from './later.ts';
import { CupMenu } from './menus/cup-menu.tsx';
import { TrackMenu } from './menus/track-menu.tsx';
import type { VenuePage } from './venue-page.ts';

const screens = { Hud: TrackHud, Briefing, later: laterTrackScreens };

export function VenueScreens({ page }: { page: VenuePage }): JSX.Element {
  const { driver, menu, fault } = useValue(page.showing);
  if (!driver && fault !== undefined) return <StartFailure game="RC" reason={fault} />;
  if (!driver) {
    return (
      <Loading what="the track" game="RC">
        Reload the page to try again.
      </Loading>
    );
  }
  const shown =
    menu === 'cup' ? <CupMenu page={page} driver={driver} fault={fault} /> : <TrackMenu page={page} driver={driver} />;
  return <ScreenSwitch key={driver} driver={driver} screens={screens} menu={shown} />;
}
