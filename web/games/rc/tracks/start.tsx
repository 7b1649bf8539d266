// Starts a venue's page, in whichever module has that venue.
import type { MainModule } from '#wasm/rc_shop.js';
import { readPageData } from '#web/shell/page-data.ts';
import { startGame } from '#web/shell/start-game.tsx';

import '../styles/rc.css';
import './styles/menus.css';
import './styles/hud.css';
import { rootId, type Venue } from '../places.ts';
import { Career } from './career.ts';
import type { ListedTrack } from './listed-track.ts';
import { VenuePage } from './venue-page.ts';
import { VenueScreens } from './venue-screens.tsx';

export function startVenue(
  venue: Venue,
  createModule: (options: unknown) => Promise<MainModule>,
  wasmUrl: string,
): void {
  void startGame('RC', rootId, createModule, wasmUrl, (engine) => {
    engine.graphics.start();
    const career = new Career(engine.module, venue, readPageData() as ListedTrack[]);
    return <VenueScreens page={new VenuePage(engine, career)} />;
  });
}
